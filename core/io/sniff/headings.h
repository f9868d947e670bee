#pragma once

#include "io/contents.h"

// What a heading says about what stands under it.
namespace exprism {

/// Column headings.
bool namesPatients(std::string_view heading);
bool namesSamples(std::string_view heading);
bool namesGenes(std::string_view heading);
/// Such as Entrez_Gene_Id, Length or Description: about the gene, so not a sample even if it holds numbers.
bool namesAnnotation(std::string_view heading);
/// Any of the above.
bool namesIds(std::string_view heading);
/// Such as age, os_months or status.
bool namesClinicalVariable(std::string_view heading);
/// The share of the names that are those of clinical variables.
double variableLikeness(const Names& names);

/// HTSeq and STAR append counts of the reads that belong to no gene; people append totals.
bool namesSummary(std::string_view rowName);

bool namesSymbols(std::string_view heading);
bool namesPValues(std::string_view heading);
/// Such as baseMean, logFC or padj: worked out from the samples.
bool namesStatistic(std::string_view heading);
/// Such as t, B or SD, which beside no other statistic are more likely samples.
bool mayNameStatistic(std::string_view heading);

}  // namespace exprism
