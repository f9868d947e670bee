#include "io/archive_reader.h"

#include "base/question.h"
#include "io/cohort_maker.h"
#include "io/columns.h"
#include "io/formats/sample_sheet.h"
#include "io/reader.h"
#include "io/repeats.h"
#include "io/sniff/members.h"
#include "io/text.h"

namespace exprism {
namespace {

std::string reasonOf(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string_view extensionOfFile(std::string_view path) {
  const std::string_view name = nameOfFile(path);
  return name.substr(std::min(name.rfind('.'), name.size()));
}

/// GEO starts a sample's file with its accession, which is what the series' clinical data go by.
std::optional<Column> accessionsOf(Names samples) {
  for (std::string& name : samples) {
    name.resize(std::min(name.size(), name.find('_')));
    if (!name.starts_with("GSM") || !isDigits(name.substr(3))) return std::nullopt;
  }
  return makeColumn("geo_accession", std::move(samples));
}

}  // namespace

ArchiveReader::ArchiveReader(std::string name, ReadOptions options, const GeneDirectory* directory, Progress& progress)
    : name_(std::move(name)), options_(std::move(options)), directory_(directory), progress_(progress) {}

bool ArchiveReader::isWanted(const std::string& path) const {
  return options_.member && (path == *options_.member || path.ends_with('/' + *options_.member));
}

/// What a file is must show for itself, unless the user has named it.
ReadOptions ArchiveReader::optionsFor(const std::string& path) const {
  ReadOptions options = options_;
  if (!isWanted(path)) options.as.reset();
  if (isWorkbook_) options.separator = Separator::Tab;
  return options;
}

bool ArchiveReader::beginMember(std::string path, std::int64_t size, bool isSheet) {
  endMember();
  if (glimpse_) return false;
  isWorkbook_ = isSheet;
  Member& member = members_.emplace_back(Member{{.name = path, .used = optionsFor(path)}, size});
  stream_.emplace(std::move(path), size, member.contents.used, directory_,
                  [&](const Layout& layout) { return choose(layout, member); });
  return true;
}

std::span<char> ArchiveReader::room() { return stream_ ? stream_->room() : std::span<char>(); }

void ArchiveReader::attempt(const std::function<void()>& step) {
  try {
    step();
  } catch (const InputError&) {
    members_.back().failure = std::current_exception();
    stream_.reset();
  }
}

void ArchiveReader::filled(std::size_t bytes) {
  attempt([&] { stream_->filled(bytes); });
}

void ArchiveReader::endMember() {
  if (stream_) attempt([&] { stream_->finish(); });
  stream_.reset();
}

Parser ArchiveReader::choose(const Layout& layout, Member& member) {
  const Outline& outline = layout.outline;
  FileContents& contents = member.contents;
  const auto wants = [&](Content kind) { return options_.as.value_or(kind) == kind; };
  if (outline.kind == Content::Matrix) return wants(Content::Matrix) ? chooseForMatrix(layout, member) : Parser();
  if (options_.glance) return {};
  if (outline.format == FileFormat::SampleSheet && wants(Content::Matrix))
    return {.finish = [&](std::string_view text) { sampleSheet_ = parseSampleSheet(text, outline); }};
  if (outline.kind == Content::GeneSets) {
    if (!wants(Content::GeneSets) || (outline.format == FileFormat::List && !isWorkbook_ && !options_.as)) return {};
    member.use = Use::GeneSets;
  } else if (layout.platformPlan) {
    member.use = Use::ProbeMap;
  } else {
    if (outline.separator == Separator::Space && !isWanted(contents.name)) return {};
    if (namesOtherAssay(contents.name) && !isWanted(contents.name)) return {};
    member.use = Use::Table;
  }
  // The options describe the matrix, unless a table is what was asked for.
  if (wants(Content::Matrix) && !isWanted(contents.name)) contents.used = {};
  return parserFor(layout, contents, progress_);
}

Parser ArchiveReader::chooseForMatrix(const Layout& layout, Member& member) {
  const Outline& outline = layout.outline;
  FileContents& contents = member.contents;
  member.use = Use::Matrix;
  // This stands if it cannot be planned, so that it does not hold back a sound matrix of the same merit.
  member.merit = meritOfMatrix(contents.name, outline, nullptr) - 1;
  std::optional<MatrixPlan> plan;
  Notes notes;
  if (!layout.longPlan) plan = planMatrix(outline, contents.used, notes);
  member.merit = meritOfMatrix(contents.name, outline, plan ? &*plan : nullptr);
  if (options_.glance) {
    glanceAt(layout, contents);
    if (member.merit > 0) glimpse_ = contents;
    return {};
  }
  if (plan && plan->valueColumns.size() == 1 && plan->orientation == Orientation::GenesInRows) {
    contents.notes = std::move(notes);
    return sampleParser(outline, std::move(*plan), member);
  }
  constexpr std::size_t mostMeasures = 100;
  if (plan && plan->orientation == Orientation::GenesInRows && plan->valueColumns.size() <= mostMeasures)
    member.headings = pick(plan->header, plan->valueColumns);
  const bool isBetter = matrix_ == nullptr || member.merit > matrix_->merit;
  if (options_.member ? !isWanted(contents.name) : !isBetter || (member.merit < 0 && !isWorkbook_)) return {};
  if (matrix_ != nullptr) matrix_->contents = {.name = matrix_->contents.name};
  matrix_ = &member;
  return parserFor(layout, contents, progress_);
}

Parser ArchiveReader::sampleParser(const Outline& outline, MatrixPlan plan, Member& member) {
  member.use = Use::Sample;
  Family& family = families_[familyOfSampleFile(member.contents.name, outline, plan)];
  if (family.paths.empty()) {
    if (outline.header.line > 0 || !plan.measure.empty()) family.notes = member.contents.notes;
    family.measure = plan.measure;
    family.merit = member.merit + (plan.statedScale == Scale::Counts ||
                                   contains(lowerCase(nameOfFile(member.contents.name)), "count"));
  }
  std::string heading = outline.header.line > 0 ? plan.valueNames[0] : "";
  family.parser.begin(outline, std::move(plan));
  return {[&family](RecordScanner& scanner, std::int64_t) { family.parser.take(scanner); },
          [&family, &member, heading = std::move(heading)](std::string_view) {
            family.parser.end();
            family.paths.push_back(member.contents.name);
            family.headings.push_back(heading);
          }};
}

std::vector<ArchiveReader::Member*> ArchiveReader::membersFor(Use use) {
  std::vector<Member*> found;
  for (Member& member : members_) {
    if (member.use == use) found.push_back(&member);
  }
  return found;
}

/// Null if a whole matrix is the better choice, or there is no family.
ArchiveReader::Family* ArchiveReader::bestFamily() {
  std::vector<Family*> families;
  for (auto& [key, family] : families_) {
    if (std::ranges::any_of(family.paths, [&](const std::string& path) { return isWanted(path); })) return &family;
    if (!family.paths.empty() && !options_.member) families.push_back(&family);
  }
  if (families.empty()) return nullptr;
  const auto rankOf = [](const Family* family) {
    return std::tuple(family->paths.size() > 1, family->merit, family->parser.genes().size());
  };
  Family* best = *std::ranges::max_element(families, {}, rankOf);
  if (matrix_ != nullptr && (best->paths.size() == 1 || best->merit < 4)) return nullptr;
  // Several measures of the same samples come in equal numbers. Otherwise some samples would be lost.
  std::erase_if(families, [&](const Family* other) {
    return other != best && (other->merit < 4 || other->paths.size() == best->paths.size());
  });
  if (families.size() == 1) return best;
  std::vector<Answer> answers;
  answers.reserve(families.size());
  for (const Family* family : families)
    answers.push_back({message("Those like ", family->paths[0]),
                       counted(sizeOf(family->paths), "sample"),
                       {{"member", family->paths[0]}}});
  ask(name_ + ": its files are of different kinds, which do not make one matrix. Which should be read?",
      std::move(answers));
}

FileContents ArchiveReader::gather(Family& family) {
  FileContents contents{.name = name_, .format = FileFormat::SampleFiles, .used = options_, .notes = family.notes};
  contents.used.as = Content::Matrix;
  contents.used.orientation = Orientation::GenesInRows;
  if (!family.measure.empty()) contents.used.measure = family.measure;
  const Indices counts = family.parser.rowCounts();
  RawCohort raw = family.parser.finish();
  raw.samples = nameSampleFiles(family.paths, family.headings);
  contents.notes.insert(contents.notes.begin(),
                        message("Each of ", counted(sizeOf(raw.samples), "file"), " is one sample: ", family.paths[0],
                                " is ", raw.samples[0], "."));
  const Indices lacking = indicesWhere(sizeOf(counts), [&](int file) { return counts[file] < sizeOf(raw.genes); });
  if (!lacking.empty()) {
    contents.notes.push_back(
        message("Some genes are not in every file, and are missing in ", listed(pick(raw.samples, lacking)), "."));
  }
  for (const Member& member : members_) {
    const bool alike = extensionOfFile(member.contents.name) == extensionOfFile(family.paths[0]);
    if (member.failure && (member.use == Use::Sample || (alike && member.use != Use::Table)))
      contents.notes.push_back(message("Left out ", reasonOf(member.failure)));
  }
  if (!sampleSheet_.ids.empty()) {
    raw.annotations = applySampleSheet(sampleSheet_, family.paths, raw.samples, contents.notes);
  } else if (auto accessions = accessionsOf(raw.samples); accessions && accessions->text != raw.samples) {
    raw.annotations.push_back(std::move(*accessions));
  }
  namingFile(name_, [&] {
    if (firstRowsByName(raw.samples).size() < raw.samples.size())
      refuse("two of its files would give a sample the same name.");
    finishCohort(std::move(raw), options_, directory_, contents);
  });
  return contents;
}

void ArchiveReader::askForMatrix(std::vector<Member*> matrices) const {
  constexpr int mostAnswers = 12;
  std::ranges::stable_sort(matrices, std::greater(), &Member::merit);
  std::vector<Answer> answers;
  answers.reserve(mostAnswers + matrices.size());
  // Files with the same headings are the same samples measured in several ways, or each is a sample with its measures.
  Names headings = matrices[0]->headings;
  const auto alike = std::ranges::count(matrices, headings, &Member::headings);
  const auto isNumbered = [](const std::string& heading) { return std::ranges::any_of(heading, isDigit); };
  if (alike > 1 && 2 * std::ranges::count_if(headings, isNumbered) < sizeOf(headings)) {
    std::ranges::stable_partition(headings, [](const std::string& heading) {
      return containsAny(squashed(heading), {"count", "reads", "tpm", "pkm", "signal", "ratio", "expr"});
    });
    for (const std::string& heading : headings | std::views::take(mostAnswers))
      answers.push_back({message("The column ", inQuotes(heading), " of each file"),
                         counted(alike, "sample"),
                         {{"measure", heading}}});
  }
  const bool mayBeSamples = !answers.empty();
  for (const Member* member : matrices | std::views::take(mayBeSamples ? 4 : mostAnswers)) {
    const std::string size = member->size > 0 ? message(withCommas((member->size + 999) / 1000), " kB") : "";
    if (!member->failure) answers.push_back({member->contents.name, size, {{"member", member->contents.name}}});
  }
  ask(name_ + (mayBeSamples ? ": its files have the same columns, as if each were one sample. Where is the expression?"
                            : ": which of its files holds the expression?"),
      std::move(answers));
}

std::optional<FileContents> ArchiveReader::bestMatrix() {
  if (Family* family = bestFamily()) return gather(*family);
  std::vector<Member*> matrices = membersFor(Use::Matrix);
  if (matrices.empty() || (options_.member && matrix_ == nullptr)) return std::nullopt;
  const Member* best = *std::ranges::max_element(matrices, {}, &Member::merit);
  if (!options_.member && best->failure) std::rethrow_exception(best->failure);
  const bool tied = std::ranges::count(matrices, best->merit, &Member::merit) > 1 && !isWorkbook_;
  if (!options_.member && (tied || matrix_ == nullptr)) askForMatrix(std::move(matrices));
  if (matrix_->failure) std::rethrow_exception(matrix_->failure);
  return named(std::move(matrix_->contents));
}

std::vector<FileContents> ArchiveReader::clinicalTables() {
  std::vector<Member*> tables = membersFor(Use::Table);
  const auto keepOnly = [&](const auto& holds) {
    if (std::ranges::any_of(tables, holds)) std::erase_if(tables, std::not_fn(holds));
  };
  keepOnly([&](const Member* table) { return isWanted(table->contents.name); });
  keepOnly([](const Member* table) { return namesClinicalFile(table->contents.name); });
  std::vector<FileContents> found;
  for (Member* table : tables) {
    if (table->failure) table->contents.notes = {reasonOf(table->failure)};
    found.push_back(std::move(table->contents));
  }
  return found;
}

/// Makes a member stand for the archive.
FileContents ArchiveReader::named(FileContents contents) {
  Names others;
  for (const Member& member : members_) {
    if (member.use == Use::Matrix && !member.contents.name.empty() && contents.kind == Content::Matrix)
      others.push_back(member.contents.name);
  }
  (isWorkbook_ ? contents.used.sheet : contents.used.member) = contents.name;
  contents.notes.insert(contents.notes.begin(),
                        message("Read ", isWorkbook_ ? "the sheet " : "", inQuotes(contents.name),
                                others.empty() ? "" : ", not " + listed(others), "."));
  contents.name = name_;
  return contents;
}

void ArchiveReader::refuseAll() {
  Names paths;
  for (const Member& member : members_) {
    const bool telling = isWanted(member.contents.name) || members_.size() == 1 || member.use != Use::None;
    if (member.failure && telling) std::rethrow_exception(member.failure);
    paths.push_back(member.contents.name);
  }
  const std::string wanted = options_.member                    ? inQuotes(*options_.member)
                             : !options_.as                     ? "matrix, table or gene sets"
                             : options_.as == Content::GeneSets ? "gene sets"
                                                                : nameOf(*options_.as);
  refuse(name_, paths.empty() ? ": it is empty." : message(": it has no ", wanted, " among ", listed(paths), "."));
}

ArchiveContents ArchiveReader::finish() {
  endMember();
  if (options_.glance)
    return {{.name = name_, .format = FileFormat::Archive, .columns = glimpse_ ? glimpse_->columns : 0}};
  const auto firstRead = [&](Use use) -> Member* {
    std::vector<Member*> found = membersFor(use);
    std::erase_if(found, [](const Member* member) { return member->failure != nullptr; });
    const auto wanted =
        std::ranges::find_if(found, [&](const Member* member) { return isWanted(member->contents.name); });
    return wanted != found.end() ? *wanted : found.empty() ? nullptr : found[0];
  };
  if (auto matrix = bestMatrix()) {
    if (const Member* map = firstRead(Use::ProbeMap); map != nullptr && !matrix->probeMap)
      matrix->probeMap = map->contents.table;
    return {std::move(*matrix), clinicalTables()};
  }
  const bool found = std::ranges::any_of(
      members_, [&](const Member& member) { return isWanted(member.contents.name) && !member.failure; });
  if (options_.as == Content::Matrix || (options_.member && !found)) refuseAll();
  if (options_.as != Content::GeneSets && firstRead(Use::Table) != nullptr) {
    std::vector<FileContents> tables = clinicalTables();
    const auto main = std::ranges::max_element(
        tables, {}, [](const FileContents& table) { return std::pair(table.rows, table.columns); });
    if (!main->table) refuseAll();
    ArchiveContents archive{named(std::move(*main))};
    tables.erase(main);
    if (!isWorkbook_) archive.tables = std::move(tables);
    return archive;
  }
  Member* other = options_.as == Content::GeneSets ? nullptr : firstRead(Use::ProbeMap);
  if (other == nullptr) other = firstRead(Use::GeneSets);
  if (other == nullptr) refuseAll();
  return {named(std::move(other->contents))};
}

}  // namespace exprism
