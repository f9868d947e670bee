#include "io/sniff/headings.h"

#include "io/text.h"

namespace exprism {

bool namesPatients(std::string_view heading) {
  return isAnyOf(squashed(heading), {"patient", "patientid", "patientidentifier", "patientbarcode", "bcrpatientbarcode",
                                     "caseid", "casesubmitterid", "subject", "subjectid", "usubjid", "donor", "donorid",
                                     "participantid", "individualid"});
}

bool namesSamples(std::string_view heading) {
  return isAnyOf(squashed(heading),
                 {"sample", "samples", "sampleid", "samplename", "sampleidentifier", "samplebarcode",
                  "bcrsamplebarcode", "tumorsamplebarcode", "barcode", "geoaccession", "specimenid"});
}

bool namesGenes(std::string_view heading) {
  return isAnyOf(squashed(heading), {"gene",
                                     "genes",
                                     "geneid",
                                     "genename",
                                     "genesymbol",
                                     "symbol",
                                     "hugosymbol",
                                     "hgncsymbol",
                                     "ensembl",
                                     "ensemblid",
                                     "ensemblgeneid",
                                     "probe",
                                     "probeid",
                                     "probeset",
                                     "probesetid",
                                     "idref",
                                     "ilmnid",
                                     "feature",
                                     "featureid",
                                     "targetid",
                                     "trackingid",
                                     "transcriptid",
                                     "txname",
                                     "mirnaid",
                                     "hybridizationref",
                                     "compositeelementref",
                                     "probename",
                                     "transcriptclusterid"});
}

bool namesAnnotation(std::string_view heading) {
  const std::vector<std::string> words = wordsOf(heading);
  const bool places = hasAnyOf(words, {"chr", "chrom", "chromosome", "strand", "biotype"}) && !isDigit(heading.back());
  const bool measuresGene =
      hasAnyOf(words, {"gene", "transcript", "tx", "exon"}) && hasAnyOf(words, {"start", "end", "length", "len", "gc"});
  return places || measuresGene || namesGenes(heading) ||
         isAnyOf(squashed(heading), {"entrez",
                                     "entrezid",
                                     "entrezgene",
                                     "entrezgeneid",
                                     "ncbigeneid",
                                     "description",
                                     "name",
                                     "id",
                                     "chr",
                                     "chrom",
                                     "chromosome",
                                     "start",
                                     "end",
                                     "strand",
                                     "length",
                                     "genelength",
                                     "effectivelength",
                                     "genetype",
                                     "biotype",
                                     "genebiotype",
                                     "genetitle",
                                     "gweight",
                                     "gorder",
                                     "cytoband",
                                     "locusid",
                                     "transcriptids",
                                     "efflength",
                                     "transcriptlength",
                                     "exonlength",
                                     "width",
                                     "chromstart",
                                     "chromend",
                                     "txstart",
                                     "txend",
                                     "startposition",
                                     "endposition",
                                     "genestart",
                                     "geneend",
                                     "genestartbp",
                                     "geneendbp",
                                     "stop",
                                     "position",
                                     "mapinfo",
                                     "genomiccoordinate",
                                     "chromosomename",
                                     "seqname",
                                     "seqnames",
                                     "gccontent",
                                     "hgncid",
                                     "taxid",
                                     "arrayaddressid",
                                     "entrezids",
                                     "exons",
                                     "nbrofexons",
                                     "nexons",
                                     "numexons",
                                     "exoncount",
                                     "numberofexons"});
}

bool namesIds(std::string_view heading) {
  return namesAnnotation(heading) || namesSamples(heading) || namesPatients(heading);
}

bool namesClinicalVariable(std::string_view heading) {
  const std::string name = squashed(heading);
  return isAnyOf(name, {"age",   "sex",   "gender", "time", "os",   "dfs",   "rfs",   "pfs",
                        "pfi",   "dss",   "dmfs",   "er",   "node", "grade", "stage", "size",
                        "batch", "class", "group",  "arm",  "cnsr", "dead",  "death", "aval"}) ||
         name.starts_with("ageat") ||
         (!isDigit(heading.empty() ? '0' : heading.back()) &&
          (containsAny(name, {"status", "event", "censor", "survival", "months", "days", "years", "followup"}) ||
           name.ends_with("time")));
}

double variableLikeness(const Names& names) {
  // A sample may be called ctrl_7days.
  const auto isVariable = [](const std::string& name) {
    return std::ranges::none_of(name, isDigit) && (namesClinicalVariable(name) || squashed(name) == "subtype");
  };
  return static_cast<double>(std::ranges::count_if(names, isVariable)) / std::max(sizeOf(names), 1);
}

bool namesSummary(std::string_view name) {
  return name.starts_with("__") || isAnyOf(name, {"N_unmapped", "N_multimapping", "N_noFeature", "N_ambiguous", "Total",
                                                  "TOTAL", "total", "Grand Total", "Sum", "Average"});
}

bool namesSymbols(std::string_view heading) {
  const std::string name = squashed(heading);
  return (name.ends_with("symbol") && !name.starts_with("unigene")) ||
         isAnyOf(name,
                 {"gene", "genename", "genenames", "geneshortname", "externalgenename", "symbols", "genesymbols"});
}

bool namesPValues(std::string_view heading) {
  return containsAny(squashed(heading), {"pvalue", "qvalue"}) ||
         hasAnyOf(wordsOf(heading), {"pval", "padj", "fdr", "qval", "adjp", "bonferroni"}) ||
         squashed(heading) == "adjpval";
}

bool namesStatistic(std::string_view heading) {
  const std::string name = squashed(heading);
  return namesPValues(heading) ||
         containsAny(name, {"foldchange", "logfc", "log2fc", "basemean", "aveexpr", "lfcse"}) ||
         hasAnyOf(wordsOf(heading), {"mean", "average", "avg", "median", "variance", "stdev", "dispersion"}) ||
         isAnyOf(name, {"stat", "statistic", "tstat", "logcpm", "lfc", "sum", "total", "rowmeans", "rowsums", "rank",
                        "stddev"});
}

bool mayNameStatistic(std::string_view heading) {
  return isAnyOf(heading, {"t", "p", "q", "z", "B", "F"}) ||
         (std::ranges::none_of(heading, isDigit) &&
          hasAnyOf(wordsOf(heading), {"min", "max", "minimum", "maximum", "sd", "sem", "cv", "ratio"})) ||
         isAnyOf(squashed(heading),
                 {"lr", "fc", "sd", "se", "sem", "std", "var", "cv", "iqr", "mad", "min", "max", "score"});
}

}  // namespace exprism
