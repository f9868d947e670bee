#include "io/sniff/strays.h"

#include <cmath>
#include <cstring>

#include "base/simd.h"
#include "base/summary.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {
namespace {

enum class Verdict : std::uint8_t { Belongs, Doubtful, Stray };

/// What sort of numbers a column or row holds.
struct NumberSort {
  bool whole = true;
  bool varies = false;
  int count = 0;
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  double negative = 0;

  explicit NumberSort(std::span<const float> values) {
    using Floats = simd::Vector<float>;
    constexpr std::size_t lanes = simd::lanes<float>;
    Floats lows = simd::splat(HUGE_VALF);
    Floats highs = -lows;
    simd::Vector<std::int32_t> present{};
    simd::Vector<std::int32_t> negatives{};
    simd::Vector<std::int32_t> fractions{};
    for (std::size_t at = 0; at < values.size(); at += lanes) {
      // NaN passes no test.
      Floats four = simd::splat(missing);
      if (at + lanes <= values.size()) {
        four = simd::load(&values[at]);
      } else {
        std::memcpy(&four, &values[at], values.subspan(at).size_bytes());
      }
      present -= four >= -HUGE_VALF;
      negatives -= four < 0;
      fractions |= four > __builtin_elementwise_floor(four);
      lows = simd::min(lows, four);
      highs = simd::max(highs, four);
    }
    count = simd::sum(present);
    whole = __builtin_reduce_or(fractions) == 0;
    least = __builtin_reduce_min(lows);
    most = __builtin_reduce_max(highs);
    varies = most > least;
    negative = static_cast<double>(simd::sum(negatives)) / std::max(count, 1);
  }
  [[nodiscard]] bool isShare() const { return least >= 0 && most <= 1; }
};

Indices evenlyOf(const Indices& all, int most) {
  Indices some;
  const int count = std::min(sizeOf(all), most);
  some.reserve(count);
  for (std::int64_t i = 0; i < count; ++i) some.push_back(all[i * sizeOf(all) / count]);
  return some;
}

/// Which names share their first letters with others and are told apart by a number, or are many.
std::vector<bool> namedInSeries(const Names& names) {
  std::unordered_map<std::string, int> relatives;
  for (const std::string& name : names) ++relatives[stemOf(name)];
  std::vector<bool> inSeries;
  inSeries.reserve(names.size());
  for (const std::string& name : names)
    inSeries.push_back(relatives[stemOf(name)] >= (std::ranges::any_of(name, isDigit) ? 2 : 3));
  return inSeries;
}

/// Some columns that are taken to be samples, over some of the genes.
class SampleYardstick {
 public:
  SampleYardstick(const Matrix<float>& values, Indices samples)
      : values_(values), genes_(evenlyOf(allIndices(values.rows()), 1000)), samples_(std::move(samples)) {
    for (const int sample : evenlyOf(samples_, 16)) {
      const std::vector<float> column = columnOf(sample);
      sorts_.emplace_back(column);
      profiles_.push_back(compressed(column));
    }
    std::vector<double> distances;
    std::vector<double> correlations;
    for (int i = 0; i < sizeOf(profiles_); ++i) {
      const auto& next = profiles_[(i + 1) % profiles_.size()];
      distances.push_back(distanceOf(profiles_[i], next));
      correlations.push_back(pearson(profiles_[i], next));
    }
    usualDistance_ = quantileOf(distances, 0.5);
    usualCorrelation_ = quantileOf(correlations, 0.5);
  }

  [[nodiscard]] Verdict judge(int column, bool atEdge) const {
    const std::vector<float> own = columnOf(column);
    const std::vector<float> profile = compressed(own);
    const NumberSort sort(own);
    // A sample that failed may have only zeros.
    if (!sort.varies) return atEdge && sort.most != 0 ? Verdict::Stray : Verdict::Belongs;
    double nearest = HUGE_VAL;
    std::vector<double> correlations;
    for (const auto& other : profiles_) {
      nearest = std::min(nearest, distanceOf(profile, other));
      correlations.push_back(pearson(profile, other));
    }
    // Samples agree on which genes are high, unless the genes have been centred.
    const double agreement = quantileOf(correlations, 0.5) / usualCorrelation_;
    const bool follows = usualCorrelation_ > 0.5 && agreement > 0.6;
    const bool unrelated = usualCorrelation_ > 0.5 && agreement < 0.4;
    const bool far = nearest > 3 * usualDistance_;
    const bool otherSort = isOtherSort(sort);
    if (follows) return otherSort ? Verdict::Doubtful : Verdict::Belongs;
    if (far + unrelated + otherSort >= 2) return Verdict::Stray;
    return otherSort || (atEdge && (far || (unrelated && usualCorrelation_ > 0.7))) ? Verdict::Doubtful
                                                                                    : Verdict::Belongs;
  }

  [[nodiscard]] bool hasOtherSort(int column) const {
    const NumberSort sort(columnOf(column));
    return sort.varies && isOtherSort(sort);
  }

  /// It is the samples' mean or their sum.
  [[nodiscard]] bool summarises(int column) const {
    double offMean = 0;
    double offSum = 0;
    double offSample = 0;
    for (const int gene : evenlyOf(genes_, 100)) {
      const Moments moments = momentsOf(pick(values_.row(gene), samples_));
      if (moments.count < 2 || std::isnan(values_(gene, column))) continue;
      offMean += std::abs(values_(gene, column) - moments.mean);
      offSum += std::abs(values_(gene, column) - moments.mean * moments.count);
      offSample += std::sqrt(moments.variance);
    }
    return std::min(offMean, offSum) < 0.02 * offSample;
  }

 private:
  [[nodiscard]] std::vector<float> columnOf(int sample) const {
    std::vector<float> column(genes_.size());
    std::ranges::transform(genes_, column.begin(), [&](int gene) { return values_(gene, sample); });
    return column;
  }

  /// Like a logarithm for large values, and fit for negative ones.
  static std::vector<float> compressed(std::vector<float> column) {
    for (float& value : column) value = std::asinh(value);
    return column;
  }

  static double distanceOf(const std::vector<float>& a, const std::vector<float>& b) {
    std::vector<float> gaps(a.size());
    std::ranges::transform(a, b, gaps.begin(), [](float x, float y) { return std::abs(x - y); });
    const double mean = momentsOf(gaps).mean;
    return std::isnan(mean) ? 0 : mean;
  }

  [[nodiscard]] bool isOtherSort(const NumberSort& own) const {
    return std::ranges::all_of(sorts_, [&](const NumberSort& other) {
      return own.whole != other.whole || (own.isShare() && (other.most > 2 || other.least < -0.5)) ||
             (own.negative > 0.2 && other.negative == 0) || (own.negative == 0 && other.negative > 0.3);
    });
  }

  const Matrix<float>& values_;
  Indices genes_;
  Indices samples_;
  std::vector<NumberSort> sorts_;
  std::vector<std::vector<float>> profiles_;
  double usualDistance_ = 0;
  double usualCorrelation_ = 0;
};

/// With no series to go by, the middle columns are the yardstick, and nothing is certain.
StrayLines straysAtEdges(const Matrix<float>& values) {
  const int count = values.columns();
  if (count < 5) return {};
  const int margin = std::max(count / 4, 1);
  const SampleYardstick yardstick(values,
                                  indicesWhere(count, [&](int j) { return j >= margin && j < count - margin; }));
  StrayLines strays;
  for (const bool left : {true, false}) {
    for (int i = 0; i < margin; ++i) {
      const int column = left ? i : count - 1 - i;
      if (yardstick.judge(column, true) != Verdict::Stray || !yardstick.hasOtherSort(column)) break;
      strays.doubtful.push_back(column);
    }
  }
  std::ranges::sort(strays.doubtful);
  return strays;
}

/// What some rows that are surely genes look like.
struct GeneYardstick {
  /// They are known symbols or ids, so that another name stands out.
  bool recognised = false;
  bool fractional = false;
  bool capitalised = false;
  /// As human symbols are, and those of mice are not.
  bool upperCase = false;
  double least = HUGE_VAL;
  double most = -HUGE_VAL;

  GeneYardstick(const Names& genes, const Matrix<float>& values, const Indices& rows, const GeneDirectory* directory) {
    const Indices some = evenlyOf(rows, 500);
    const Names names = pick(genes, some);
    recognised = shareOfNames(names, [&](const std::string& name) {
                   return isKnownGene(name, directory) || (isGeneId(name) && stemOf(name) != "gene");
                 }) > 0.5;
    capitalised = shareOfNames(names, [](const std::string& name) { return isLowerCase(name[0]); }) < 0.02;
    upperCase =
        shareOfNames(names, [](const std::string& name) { return std::ranges::any_of(name, isLowerCase); }) < 0.2;
    int varying = 0;
    int whole = 0;
    for (const int row : some) {
      const NumberSort sort(values.row(row));
      varying += sort.varies;
      whole += sort.varies && sort.whole;
      least = std::min(least, sort.least);
      most = std::max(most, sort.most);
    }
    fractional = 10 * whole < varying;
  }
};

/// Whatever stands beyond a clinical field is one too, and so is a doubtful row on the same side.
void settleOutwards(std::vector<Verdict>& verdicts, const Indices& outwards, bool areGenesRecognised) {
  const auto isStray = [&](int row) { return verdicts[row] == Verdict::Stray; };
  const auto nearest = std::ranges::find_if(outwards, isStray);
  if (nearest == outwards.end()) return;
  for (auto row = outwards.begin(); row != outwards.end(); ++row) {
    if (row > nearest || verdicts[*row] == Verdict::Doubtful) verdicts[*row] = Verdict::Stray;
    if (!isStray(*row) && areGenesRecognised) verdicts[*row] = Verdict::Doubtful;
  }
}

}  // namespace

StrayLines findStraySamples(const Names& samples, const Matrix<float>& values) {
  constexpr int fewestGenes = 12;
  const int count = sizeOf(samples);
  const std::vector<bool> inSeries = namedInSeries(samples);
  const Indices series = indicesWhere(count, [&](int column) { return inSeries[column]; });
  if (values.rows() < fewestGenes || sizeOf(series) == count) return {};
  const auto numbered =
      std::ranges::count_if(series, [&](int column) { return std::ranges::any_of(samples[column], isDigit); });
  const bool systematic = 3 * numbered >= count || 4 * sizeOf(series) >= 3 * count;
  if (sizeOf(series) < 3 || !systematic) return straysAtEdges(values);
  const SampleYardstick yardstick(values, series);
  StrayLines strays;
  for (int column = 0; column < count; ++column) {
    if (inSeries[column]) continue;
    const bool atEdge = column < series.front() || column > series.back();
    // Amid many freely named samples, one more name is no evidence.
    const bool standsOut = atEdge || 20 * (count - sizeOf(series)) < count || count - sizeOf(series) < 4;
    if (!standsOut) continue;
    const Verdict verdict = yardstick.summarises(column) ? Verdict::Stray : yardstick.judge(column, atEdge);
    if (verdict != Verdict::Belongs) (verdict == Verdict::Stray ? strays.certain : strays.doubtful).push_back(column);
  }
  return strays;
}

StrayLines findStrayGenes(const Names& genes, const Matrix<float>& values, const GeneDirectory* directory) {
  const int count = sizeOf(genes);
  // Nearly every gene that the directory lacks has a number in its name, and no words.
  const auto isWordy = [&](int row) {
    const std::string& name = genes[row];
    const bool words = std::ranges::none_of(name, isDigit) ||
                       (containsAny(name, {" ", "_"}) && std::ranges::any_of(name, isLowerCase));
    return words && !isGeneId(name) && !isKnownGene(name, directory);
  };
  std::vector<bool> wordy(count);
  for (int row = 0; row < count; ++row) wordy[row] = isWordy(row);
  const Indices others = indicesWhere(count, [&](int row) { return !wordy[row]; });
  if (values.columns() < 3 || sizeOf(others) < 5) return {};
  const GeneYardstick usual(genes, values, others, directory);
  const auto isCoded = [&](int row) {
    const NumberSort sort(values.row(row));
    return usual.fractional && sort.whole && sort.varies && sort.count >= 4;
  };
  // Fields stand before or after the genes. A receptor's status may be named as a gene once was, or have a number.
  const auto mayBeField = [&](int row) {
    const bool current = directory != nullptr && directory->symbolOf(genes[row]) == genes[row];
    return wordy[row] || (!isGeneId(genes[row]) && !current && isCoded(row) && usual.recognised);
  };
  int first = 0;
  int end = count;
  while (first < end && mayBeField(first)) ++first;
  while (end > first && mayBeField(end - 1)) --end;

  std::vector<Verdict> verdicts(count);
  for (int row = 0; row < count; ++row) {
    const bool atEdge = row < first || row >= end;
    if (!atEdge && !wordy[row]) continue;
    const std::string& name = genes[row];
    const NumberSort sort(values.row(row));
    const bool styled =
        usual.capitalised && (isLowerCase(name[0]) || containsAny(name, {" ", "_"}) ||
                              (wordy[row] && usual.upperCase && std::ranges::any_of(name, isLowerCase)));
    const bool summarises = wordy[row] && (namesStatistic(name) || hasAnyOf(wordsOf(name), {"total"}));
    const bool apart = usual.fractional && (sort.least > usual.most || sort.most < usual.least);
    const bool odd = usual.recognised && sort.varies;
    const bool coded = isCoded(row) && (wordy[row] || sort.most < 10);
    if (namesClinicalVariable(name) || summarises || (odd && ((atEdge && (coded || apart)) || (coded && styled)))) {
      verdicts[row] = Verdict::Stray;
    } else if (odd && atEdge && styled && sizeOf(others) >= 10) {
      verdicts[row] = Verdict::Doubtful;
    }
  }
  Indices before = allIndices(first);
  std::ranges::reverse(before);
  settleOutwards(verdicts, before, usual.recognised);
  settleOutwards(verdicts, indicesWhere(count, [&](int row) { return row >= end; }), usual.recognised);
  const auto having = [&](Verdict verdict) {
    return indicesWhere(count, [&](int row) { return verdicts[row] == verdict; });
  };
  return {having(Verdict::Stray), having(Verdict::Doubtful)};
}

}  // namespace exprism
