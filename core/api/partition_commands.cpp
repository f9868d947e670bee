#include "api/group_method.h"
#include "discover/partition/nearest_template.h"
#include "discover/partition/partitions.h"

namespace exprism {
namespace {

const Command partitionsCommand(Role::Analysis, "partitions",
                                "Gives each sample one label, in up to three distinct ways, if the cohort has classes.",
                                findPartitions);

FoundGroups bestPartitionGroups(const Cohort& cohort, const PartitionOptions& options, Progress& progress) {
  return {asGroups(findPartitions({.cohort = hold(cohort)}, options, progress).groups)};
}

const GroupMethod<PartitionOptions, bestPartitionGroups> partitionMethod(
    "partitions", "partitionStability",
    "Finds how often each class of the best partition recurs when samples are left out.");

const Command nearestTemplateCommand(Role::Analysis, "nearestTemplate",
                                     "Calls subtypes from lists of marker genes, one gene set for each class.",
                                     callByTemplates);

}  // namespace
}  // namespace exprism
