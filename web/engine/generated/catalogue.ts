// Generated from core/api by scripts/generate-bindings.ts.

import type { CommandSpec } from '../specs.ts';
import type { Commands } from './commands.ts';

export const catalogue: Record<keyof Commands, CommandSpec> = {
  "affinityPropagation": {
    "summary": "Clusters the samples around typical ones, by affinity propagation.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "clusters",
        "label": "Clusters",
        "help": "How many clusters to aim for; by default the preference decides.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 2
      },
      {
        "name": "preference",
        "label": "Preference",
        "help": "Higher gives more clusters. By default minus the median squared distance between samples.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": -1e+30,
        "maximum": 0
      },
      {
        "name": "damping",
        "label": "Damping",
        "help": "The share of each message kept from the round before.",
        "type": "number",
        "nullable": false,
        "default": 0.9,
        "minimum": 0.5,
        "maximum": 0.999,
        "advanced": true
      },
      {
        "name": "steadyRounds",
        "label": "Steady rounds",
        "help": "Stops when the exemplars hold for this long.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "maxRounds",
        "label": "Most rounds",
        "help": "Gives up after this many rounds.",
        "type": "integer",
        "nullable": false,
        "default": 1000,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "mostSamples",
        "label": "Most samples",
        "help": "A larger cohort is clustered on a random subsample of this size.",
        "type": "integer",
        "nullable": false,
        "default": 3000,
        "minimum": 3,
        "maximum": 10000,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "clusters",
        "type": "ExemplarCluster[]"
      },
      {
        "name": "preference",
        "type": "number"
      },
      {
        "name": "rounds",
        "type": "number"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "affinitySteps": {
    "summary": "Records the messages of affinity propagation among a few points.",
    "analysis": false,
    "inputs": [
      {
        "name": "points",
        "type": "number[][]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "preference",
        "label": "Preference",
        "help": "Higher gives more clusters; by default the median similarity.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": -1e+30,
        "maximum": 0
      },
      {
        "name": "damping",
        "label": "Damping",
        "help": "The share of each message kept from the round before.",
        "type": "number",
        "nullable": false,
        "default": 0.9,
        "minimum": 0,
        "maximum": 0.999
      },
      {
        "name": "rounds",
        "label": "Rounds",
        "help": "How many rounds to record.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1,
        "maximum": 300
      }
    ],
    "result": [
      {
        "name": "preference",
        "type": "number"
      },
      {
        "name": "rounds",
        "type": "AffinityRound[]"
      }
    ]
  },
  "agreement": {
    "summary": "Finds where the groups of different methods coincide.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "groupings",
        "type": "NamedGrouping[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "columns",
        "label": "Clinical columns",
        "help": "Columns whose values are compared as further groupings.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "minJaccard",
        "label": "Least overlap",
        "help": "Groups coincide if this share of their joint samples is in both.",
        "type": "number",
        "nullable": false,
        "default": 0.5,
        "minimum": 0.05,
        "maximum": 1
      }
    ],
    "result": [
      {
        "name": "groups",
        "type": "ComparedGroup[]"
      },
      {
        "name": "matches",
        "type": "GroupMatch[]"
      },
      {
        "name": "consensus",
        "type": "ConsensusGroup[]"
      },
      {
        "name": "samples",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "apply": {
    "summary": "Applies a frozen model to another cohort or one sample, and tests whether it replicates.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "model",
        "type": "string",
        "required": true
      }
    ],
    "options": [
      {
        "name": "centring",
        "label": "Centre genes on",
        "help": "By default on the model's cohort if the values lie on its scale, else on the new cohort.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "model",
          "cohort"
        ]
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "source",
        "type": "string"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "groups",
        "type": "Group[]"
      },
      {
        "name": "signatures",
        "type": "AppliedSignature[]"
      },
      {
        "name": "decomposition",
        "type": "Decomposition | null"
      },
      {
        "name": "associations",
        "type": "Replication[]"
      },
      {
        "name": "genesInModel",
        "type": "number"
      },
      {
        "name": "genesFound",
        "type": "number"
      },
      {
        "name": "modelSamples",
        "type": "number"
      },
      {
        "name": "centring",
        "type": "ModelCentring"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "associate": {
    "summary": "Tests groups against every clinical column.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Group by",
        "help": "A clinical column whose values are the groups.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "columns",
        "label": "Columns",
        "help": "The variables to test; by default all suitable clinical columns.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "significance",
        "label": "Significance level",
        "help": "The overview marks what falls below this.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "adjust",
        "label": "Adjust for multiple tests",
        "help": "Mark by false discovery rate, not by plain p-value.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "correction",
        "label": "False discovery rates",
        "help": "Storey's method estimates the share of true nulls.",
        "type": "choice",
        "nullable": false,
        "default": "benjamini-hochberg",
        "choices": [
          "benjamini-hochberg",
          "storey"
        ],
        "advanced": true
      },
      {
        "name": "cluster",
        "label": "Cluster the overview",
        "help": "Puts groups and features with like patterns side by side.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "groups",
        "type": "string[]"
      },
      {
        "name": "sizes",
        "type": "number[]"
      },
      {
        "name": "overlapping",
        "type": "boolean"
      },
      {
        "name": "columns",
        "type": "ColumnAssociation[]"
      },
      {
        "name": "tests",
        "type": "number"
      },
      {
        "name": "features",
        "type": "OverviewFeature[]"
      },
      {
        "name": "groupTree",
        "type": "Dendrogram | null"
      },
      {
        "name": "featureTree",
        "type": "Dendrogram | null"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "baseline": {
    "summary": "Tabulates patients' characteristics by group.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Variable",
        "help": "What makes the groups; a number is cut at its median.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "characteristics",
        "label": "Characteristics",
        "help": "The variables to list; by default the clinical columns.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      }
    ],
    "result": [
      {
        "name": "variable",
        "type": "string | null"
      },
      {
        "name": "groups",
        "type": "string[]"
      },
      {
        "name": "sizes",
        "type": "number[]"
      },
      {
        "name": "characteristics",
        "type": "Characteristic[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "biclusterStability": {
    "summary": "Finds how often each bicluster recurs when samples are left out.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "resamples",
        "label": "Resamples",
        "help": "How often to repeat the analysis with a fifth of the samples left out.",
        "type": "integer",
        "nullable": false,
        "default": 20,
        "minimum": 5,
        "maximum": 1000
      },
      {
        "name": "overlap",
        "label": "Overlap needed",
        "help": "The Jaccard index of samples at which a finding counts as found again.",
        "type": "number",
        "nullable": false,
        "default": 0.7,
        "minimum": 0.1,
        "maximum": 1
      },
      {
        "name": "wholeSearch",
        "label": "Whole searches",
        "help": "Repeats the whole analysis in each resample, even where the method has a lighter search for that.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "method",
        "label": "Method",
        "help": "How to search for groups of samples that share a set of genes.",
        "type": "choice",
        "nullable": false,
        "default": "consensus",
        "choices": [
          "consensus",
          "ap-isa",
          "isa",
          "las",
          "cc",
          "ssvd",
          "sparse-bc"
        ]
      },
      {
        "name": "count",
        "label": "Most biclusters",
        "help": "By default 10 for LAS, Cheng-Church and SSVD, and otherwise all that are found.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1,
        "maximum": 1000
      },
      {
        "name": "clusters",
        "label": "Clusters",
        "help": "How many groups of samples to draw the seeds from.",
        "type": "integer",
        "nullable": false,
        "default": 5,
        "minimum": 2,
        "maximum": 100,
        "when": {
          "option": "method",
          "values": [
            "ap-isa"
          ]
        }
      },
      {
        "name": "direction",
        "label": "Genes sought",
        "help": "Genes that are high in a bicluster's samples, low, or both.",
        "type": "choice",
        "nullable": false,
        "default": "up",
        "choices": [
          "up",
          "down",
          "both"
        ],
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa",
            "las"
          ]
        }
      },
      {
        "name": "geneThresholds",
        "label": "Gene thresholds",
        "help": "In standard deviations; higher keeps fewer genes. ISA tries each; AP-ISA takes one, or one a cluster.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 0,
        "maximum": 10,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "sampleThresholds",
        "label": "Sample thresholds",
        "help": "Higher keeps fewer samples. ISA tries each; AP-ISA takes one a cluster, largest cluster first.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 0,
        "maximum": 10,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "seeds",
        "label": "Seeds",
        "help": "How many starting points to grow.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1,
        "maximum": 50000,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "seedsPerCluster",
        "label": "Seeds per cluster",
        "help": "Largest cluster first. By default seeds are shared out by cluster size.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 1,
        "maximum": 50000,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa"
          ]
        }
      },
      {
        "name": "seedSize",
        "label": "Seed size",
        "help": "How many genes or samples a seed holds.",
        "type": "integer",
        "nullable": false,
        "default": 2,
        "minimum": 1,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "seedSide",
        "label": "Seeds are",
        "help": "Whether a seed is a few genes or a few samples.",
        "type": "choice",
        "nullable": false,
        "default": "genes",
        "choices": [
          "genes",
          "samples"
        ],
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "isa"
          ]
        }
      },
      {
        "name": "sampleDirection",
        "label": "Samples sought",
        "help": "Samples that score high, low, or at both extremes.",
        "type": "choice",
        "nullable": false,
        "default": "up",
        "choices": [
          "up",
          "down",
          "both"
        ],
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "filter",
        "label": "Filter",
        "help": "Significance drops what chance explains; robustness is the laxer rule of isa2, for the two ISA methods.",
        "type": "choice",
        "nullable": false,
        "default": "significance",
        "choices": [
          "significance",
          "robustness",
          "none"
        ],
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa",
            "las",
            "cc",
            "ssvd",
            "sparse-bc"
          ]
        }
      },
      {
        "name": "minScore",
        "label": "Lowest score",
        "help": "The search stops at the first bicluster that scores less.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "when": {
          "option": "method",
          "values": [
            "las"
          ]
        }
      },
      {
        "name": "searches",
        "label": "Searches",
        "help": "The most random starts to try for each bicluster.",
        "type": "integer",
        "nullable": false,
        "default": 1000,
        "minimum": 1,
        "maximum": 100000,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "las"
          ]
        }
      },
      {
        "name": "agreeingSearches",
        "label": "Agreeing searches",
        "help": "Tries no more starts once this many have reached the best score.",
        "type": "integer",
        "nullable": false,
        "default": 5,
        "minimum": 1,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "las"
          ]
        }
      },
      {
        "name": "dampTails",
        "label": "Damp outliers",
        "help": "Shrinks extreme values logarithmically before searching.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "las"
          ]
        }
      },
      {
        "name": "delta",
        "label": "Delta",
        "help": "The largest mean squared residue allowed; by default a tenth of the matrix's.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "when": {
          "option": "method",
          "values": [
            "cc"
          ]
        }
      },
      {
        "name": "alpha",
        "label": "Alpha",
        "help": "Genes and samples whose residue is this many times the block's go at once.",
        "type": "number",
        "nullable": false,
        "default": 1.5,
        "minimum": 1,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "cc"
          ]
        }
      },
      {
        "name": "rules",
        "label": "Rules",
        "help": "R's biclust uses each gene once; the original hides found cells under noise.",
        "type": "choice",
        "nullable": false,
        "default": "biclust",
        "choices": [
          "biclust",
          "original"
        ],
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "cc"
          ]
        }
      },
      {
        "name": "gamma",
        "label": "Gamma",
        "help": "Higher values shrink weak genes and samples more and strong ones less.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 0,
        "maximum": 100,
        "when": {
          "option": "method",
          "values": [
            "ssvd"
          ]
        }
      },
      {
        "name": "geneGroups",
        "label": "Gene groups",
        "help": "The most groups to split the genes into.",
        "type": "integer",
        "nullable": false,
        "default": 10,
        "minimum": 2,
        "maximum": 100,
        "when": {
          "option": "method",
          "values": [
            "sparse-bc"
          ]
        }
      },
      {
        "name": "sampleGroups",
        "label": "Sample groups",
        "help": "The most groups to split the samples into.",
        "type": "integer",
        "nullable": false,
        "default": 10,
        "minimum": 2,
        "maximum": 100,
        "when": {
          "option": "method",
          "values": [
            "sparse-bc"
          ]
        }
      },
      {
        "name": "lambdas",
        "label": "Penalties",
        "help": "The penalties that BIC chooses from; by default scaled to the data.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 0,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "sparse-bc"
          ]
        }
      },
      {
        "name": "joinBlocks",
        "label": "Join blocks",
        "help": "Reports blocks in one row or column with like means as one.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "sparse-bc"
          ]
        }
      },
      {
        "name": "searchGenes",
        "label": "Genes searched",
        "help": "Searches this many of the most variable genes; by default all, unless the matrix is very large.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 3,
        "advanced": true
      },
      {
        "name": "normalise",
        "label": "Scale genes",
        "help": "Subtracts each gene's median, makes z-scores, or does neither.",
        "type": "choice",
        "nullable": false,
        "default": "centre",
        "choices": [
          "centre",
          "z-score",
          "none"
        ],
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "findings",
        "type": "StableFinding[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "membership",
        "type": "Matrix<Float32Array>"
      },
      {
        "name": "resamples",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "biclusters": {
    "summary": "Finds groups of samples, each marked out by its own set of genes.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "method",
        "label": "Method",
        "help": "How to search for groups of samples that share a set of genes.",
        "type": "choice",
        "nullable": false,
        "default": "consensus",
        "choices": [
          "consensus",
          "ap-isa",
          "isa",
          "las",
          "cc",
          "ssvd",
          "sparse-bc"
        ]
      },
      {
        "name": "count",
        "label": "Most biclusters",
        "help": "By default 10 for LAS, Cheng-Church and SSVD, and otherwise all that are found.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1,
        "maximum": 1000
      },
      {
        "name": "clusters",
        "label": "Clusters",
        "help": "How many groups of samples to draw the seeds from.",
        "type": "integer",
        "nullable": false,
        "default": 5,
        "minimum": 2,
        "maximum": 100,
        "when": {
          "option": "method",
          "values": [
            "ap-isa"
          ]
        }
      },
      {
        "name": "direction",
        "label": "Genes sought",
        "help": "Genes that are high in a bicluster's samples, low, or both.",
        "type": "choice",
        "nullable": false,
        "default": "up",
        "choices": [
          "up",
          "down",
          "both"
        ],
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa",
            "las"
          ]
        }
      },
      {
        "name": "geneThresholds",
        "label": "Gene thresholds",
        "help": "In standard deviations; higher keeps fewer genes. ISA tries each; AP-ISA takes one, or one a cluster.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 0,
        "maximum": 10,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "sampleThresholds",
        "label": "Sample thresholds",
        "help": "Higher keeps fewer samples. ISA tries each; AP-ISA takes one a cluster, largest cluster first.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 0,
        "maximum": 10,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "seeds",
        "label": "Seeds",
        "help": "How many starting points to grow.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1,
        "maximum": 50000,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "seedsPerCluster",
        "label": "Seeds per cluster",
        "help": "Largest cluster first. By default seeds are shared out by cluster size.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 1,
        "maximum": 50000,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa"
          ]
        }
      },
      {
        "name": "seedSize",
        "label": "Seed size",
        "help": "How many genes or samples a seed holds.",
        "type": "integer",
        "nullable": false,
        "default": 2,
        "minimum": 1,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "seedSide",
        "label": "Seeds are",
        "help": "Whether a seed is a few genes or a few samples.",
        "type": "choice",
        "nullable": false,
        "default": "genes",
        "choices": [
          "genes",
          "samples"
        ],
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "isa"
          ]
        }
      },
      {
        "name": "sampleDirection",
        "label": "Samples sought",
        "help": "Samples that score high, low, or at both extremes.",
        "type": "choice",
        "nullable": false,
        "default": "up",
        "choices": [
          "up",
          "down",
          "both"
        ],
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa"
          ]
        }
      },
      {
        "name": "filter",
        "label": "Filter",
        "help": "Significance drops what chance explains; robustness is the laxer rule of isa2, for the two ISA methods.",
        "type": "choice",
        "nullable": false,
        "default": "significance",
        "choices": [
          "significance",
          "robustness",
          "none"
        ],
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "ap-isa",
            "isa",
            "las",
            "cc",
            "ssvd",
            "sparse-bc"
          ]
        }
      },
      {
        "name": "minScore",
        "label": "Lowest score",
        "help": "The search stops at the first bicluster that scores less.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "when": {
          "option": "method",
          "values": [
            "las"
          ]
        }
      },
      {
        "name": "searches",
        "label": "Searches",
        "help": "The most random starts to try for each bicluster.",
        "type": "integer",
        "nullable": false,
        "default": 1000,
        "minimum": 1,
        "maximum": 100000,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "las"
          ]
        }
      },
      {
        "name": "agreeingSearches",
        "label": "Agreeing searches",
        "help": "Tries no more starts once this many have reached the best score.",
        "type": "integer",
        "nullable": false,
        "default": 5,
        "minimum": 1,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "las"
          ]
        }
      },
      {
        "name": "dampTails",
        "label": "Damp outliers",
        "help": "Shrinks extreme values logarithmically before searching.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "las"
          ]
        }
      },
      {
        "name": "delta",
        "label": "Delta",
        "help": "The largest mean squared residue allowed; by default a tenth of the matrix's.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "when": {
          "option": "method",
          "values": [
            "cc"
          ]
        }
      },
      {
        "name": "alpha",
        "label": "Alpha",
        "help": "Genes and samples whose residue is this many times the block's go at once.",
        "type": "number",
        "nullable": false,
        "default": 1.5,
        "minimum": 1,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "cc"
          ]
        }
      },
      {
        "name": "rules",
        "label": "Rules",
        "help": "R's biclust uses each gene once; the original hides found cells under noise.",
        "type": "choice",
        "nullable": false,
        "default": "biclust",
        "choices": [
          "biclust",
          "original"
        ],
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "cc"
          ]
        }
      },
      {
        "name": "gamma",
        "label": "Gamma",
        "help": "Higher values shrink weak genes and samples more and strong ones less.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 0,
        "maximum": 100,
        "when": {
          "option": "method",
          "values": [
            "ssvd"
          ]
        }
      },
      {
        "name": "geneGroups",
        "label": "Gene groups",
        "help": "The most groups to split the genes into.",
        "type": "integer",
        "nullable": false,
        "default": 10,
        "minimum": 2,
        "maximum": 100,
        "when": {
          "option": "method",
          "values": [
            "sparse-bc"
          ]
        }
      },
      {
        "name": "sampleGroups",
        "label": "Sample groups",
        "help": "The most groups to split the samples into.",
        "type": "integer",
        "nullable": false,
        "default": 10,
        "minimum": 2,
        "maximum": 100,
        "when": {
          "option": "method",
          "values": [
            "sparse-bc"
          ]
        }
      },
      {
        "name": "lambdas",
        "label": "Penalties",
        "help": "The penalties that BIC chooses from; by default scaled to the data.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 0,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "sparse-bc"
          ]
        }
      },
      {
        "name": "joinBlocks",
        "label": "Join blocks",
        "help": "Reports blocks in one row or column with like means as one.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "sparse-bc"
          ]
        }
      },
      {
        "name": "searchGenes",
        "label": "Genes searched",
        "help": "Searches this many of the most variable genes; by default all, unless the matrix is very large.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 3,
        "advanced": true
      },
      {
        "name": "normalise",
        "label": "Scale genes",
        "help": "Subtracts each gene's median, makes z-scores, or does neither.",
        "type": "choice",
        "nullable": false,
        "default": "centre",
        "choices": [
          "centre",
          "z-score",
          "none"
        ],
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "method",
        "type": "BiclusterMethod"
      },
      {
        "name": "biclusters",
        "type": "Bicluster[]"
      },
      {
        "name": "scoreName",
        "type": "string"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "genesUsed",
        "type": "string[]"
      },
      {
        "name": "samplesUsed",
        "type": "number"
      },
      {
        "name": "settings",
        "type": "Record<string, number>"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "buildReference": {
    "summary": "Makes a reference of cell types from labelled pure samples or single cells.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Types",
        "help": "The column that names each sample's or cell's type.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "markers",
        "label": "Markers for each type",
        "help": "How many of each type's most telling genes are kept.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1
      }
    ],
    "result": [
      {
        "name": "genes",
        "type": "string[]"
      },
      {
        "name": "types",
        "type": "string[]"
      },
      {
        "name": "sizes",
        "type": "number[]"
      },
      {
        "name": "profiles",
        "type": "Matrix<Float64Array>"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "columns": {
    "summary": "Describes the columns of a table.",
    "analysis": false,
    "inputs": [
      {
        "name": "table",
        "type": "Handle<'Table'>",
        "required": true
      }
    ],
    "options": [],
    "result": [
      {
        "name": "rows",
        "type": "number"
      },
      {
        "name": "columns",
        "type": "ColumnSummary[]"
      }
    ]
  },
  "compareBiclusters": {
    "summary": "Compares the biclustering methods by size, overlap and recovery of known classes.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Known classes",
        "help": "The clinical column that holds the subtypes to recover.",
        "type": "text",
        "nullable": false,
        "default": "",
        "column": true
      },
      {
        "name": "merge",
        "label": "Count as one",
        "help": "Classes to treat as one, such as LumA and LumB.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "settings",
        "label": "Settings",
        "help": "Each method's defaults, or those in the paper that introduced AP-ISA.",
        "type": "choice",
        "nullable": false,
        "default": "defaults",
        "choices": [
          "defaults",
          "paper"
        ]
      },
      {
        "name": "methods",
        "label": "Methods",
        "help": "Which methods to run; all by default.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "normalise",
        "label": "Scale genes",
        "help": "Subtracts each gene's median, makes z-scores, or does neither.",
        "type": "choice",
        "nullable": false,
        "default": "centre",
        "choices": [
          "centre",
          "z-score",
          "none"
        ],
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "methods",
        "type": "ComparedMethod[]"
      },
      {
        "name": "genesUsed",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "compareVariants": {
    "summary": "Fits the four variants of decomposition, and scores them against known labels.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "components",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "perturbations",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "classes",
        "type": "Handle<'Table'>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Known labels",
        "help": "A clinical column whose levels are names of components.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "nonZero",
        "label": "Non-zero weights",
        "help": "Keep at most this many components in each sample.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1
      },
      {
        "name": "lambda",
        "label": "Lambda",
        "help": "The paper's penalty: lambda times the sum of the weights, squared.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1e+100,
        "advanced": true
      },
      {
        "name": "mu",
        "label": "Mu",
        "help": "The true lasso's penalty: mu times the sum of the weights.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "penaltyRule",
        "label": "Penalty rule",
        "help": "Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise).",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "paper",
          "bic"
        ],
        "advanced": true
      },
      {
        "name": "normalise",
        "label": "Normalisation",
        "help": "How samples are made comparable with the components; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "none",
          "linear",
          "median",
          "z-score",
          "panel",
          "within-sample"
        ],
        "advanced": true
      },
      {
        "name": "only",
        "label": "Only these components",
        "help": "Names of the components, gene sets or classes to keep.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "topGenes",
        "label": "Genes for each perturbation",
        "help": "How many of each class's most telling genes are used.",
        "type": "integer",
        "nullable": false,
        "default": 70,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "classColumn",
        "label": "Class column",
        "help": "The column of the class table that names the perturbations.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "minGenes",
        "label": "Smallest gene set",
        "help": "Gene sets with fewer genes in the cohort are left out.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 1,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "components",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "labels",
        "type": "(string | null)[]"
      },
      {
        "name": "labelled",
        "type": "number"
      },
      {
        "name": "topGenes",
        "type": "number[]"
      },
      {
        "name": "variants",
        "type": "VariantOutcome[]"
      },
      {
        "name": "penalty",
        "type": "Penalty"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "consensusWithout": {
    "summary": "Finds consensus biclusters with one rule left out, to measure what the rule adds.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "without",
        "label": "Without",
        "help": "The rule to leave out.",
        "type": "choice",
        "nullable": false,
        "default": "none",
        "choices": [
          "none",
          "levels",
          "level-split",
          "gene-seeds",
          "sample-seeds",
          "sharpening",
          "marker-steps",
          "voting",
          "majority",
          "cluster-bonus",
          "bimodal-bonus",
          "redrawing"
        ]
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "method",
        "type": "BiclusterMethod"
      },
      {
        "name": "biclusters",
        "type": "Bicluster[]"
      },
      {
        "name": "scoreName",
        "type": "string"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "genesUsed",
        "type": "string[]"
      },
      {
        "name": "samplesUsed",
        "type": "number"
      },
      {
        "name": "settings",
        "type": "Record<string, number>"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "contextMotifs": {
    "summary": "Scans all gene pairs, and lists the drivers that have passengers, untested.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "foldChange",
        "label": "Fold change",
        "help": "How far from its usual level a gene counts as high or low.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1.01,
        "maximum": 1000
      },
      {
        "name": "conditioning",
        "label": "Conditioning",
        "help": "The largest share of a driver's samples in which a passenger may fail to follow it.",
        "type": "number",
        "nullable": false,
        "default": 0.1,
        "minimum": 0,
        "maximum": 0.49
      },
      {
        "name": "crosstalk",
        "label": "Crosstalk",
        "help": "The largest share of the other samples in which a passenger may be in the same state.",
        "type": "number",
        "nullable": false,
        "default": 0.3,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minShare",
        "label": "Smallest context",
        "help": "The share of all samples that a context must hold.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minGenes",
        "label": "Fewest genes",
        "help": "Two or three genes that move together are mostly paralogues.",
        "type": "integer",
        "nullable": false,
        "default": 4,
        "minimum": 2,
        "maximum": 1000,
        "advanced": true
      },
      {
        "name": "deviations",
        "label": "Standard deviations",
        "help": "Takes the place of the fold change on z-scores.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0.01,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "logBase",
        "label": "Base of the logarithm",
        "help": "Set it to 10 if the values are log10 ratios.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 2,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "reference",
        "label": "Usual level",
        "help": "What each gene's change is measured from; zero suits ratios to a control.",
        "type": "choice",
        "nullable": false,
        "default": "median",
        "choices": [
          "median",
          "mean",
          "zero"
        ],
        "advanced": true
      },
      {
        "name": "minVariance",
        "label": "Least variance",
        "help": "Leaves out genes whose log2 values vary less than this.",
        "type": "number",
        "nullable": false,
        "default": 0.14,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "unchanged",
        "label": "Unchanged is a state",
        "help": "Lets genes at their usual level be drivers and passengers too, as in the paper.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "minDriverShare",
        "label": "Smallest driver",
        "help": "The share of all samples that a driver must hold; by default that of the smallest context.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "pairP",
        "label": "Pair p-value",
        "help": "A driver and a passenger must overlap with a p-value below this.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 1e-300,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "fdr",
        "label": "False discovery rate",
        "help": "The share of the kept motifs that may be due to chance.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "permutations",
        "label": "Permutations",
        "help": "The most random sample sets that a motif is compared with.",
        "type": "integer",
        "nullable": false,
        "default": 10000,
        "minimum": 100,
        "maximum": 1000000,
        "advanced": true
      },
      {
        "name": "inflation",
        "label": "Inflation",
        "help": "Higher values split the motifs into more and smaller contexts.",
        "type": "number",
        "nullable": false,
        "default": 3,
        "minimum": 1.1,
        "maximum": 30,
        "advanced": true
      },
      {
        "name": "likelihood",
        "label": "Membership",
        "help": "The weighted share of a context's motifs that a sample must be in.",
        "type": "number",
        "nullable": false,
        "default": 0.7,
        "minimum": 0.01,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "specificity",
        "label": "Specificity",
        "help": "The paper's K, which sets how a motif's size affects its weight.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1,
        "maximum": 100,
        "advanced": true
      },
      {
        "name": "merge",
        "label": "Fold near-duplicates",
        "help": "Folds a context into a better one that it nearly repeats.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "most",
        "label": "Most contexts",
        "help": "How many of the best contexts are reported.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1,
        "maximum": 2000,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "motifs",
        "type": "ScannedMotif[]"
      }
    ]
  },
  "contextPairs": {
    "summary": "Measures conditioning and crosstalk between one driver and every other gene.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "driver",
        "type": "string",
        "required": true
      },
      {
        "name": "state",
        "type": "GeneState",
        "required": true
      }
    ],
    "options": [
      {
        "name": "foldChange",
        "label": "Fold change",
        "help": "How far from its usual level a gene counts as high or low.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1.01,
        "maximum": 1000
      },
      {
        "name": "conditioning",
        "label": "Conditioning",
        "help": "The largest share of a driver's samples in which a passenger may fail to follow it.",
        "type": "number",
        "nullable": false,
        "default": 0.1,
        "minimum": 0,
        "maximum": 0.49
      },
      {
        "name": "crosstalk",
        "label": "Crosstalk",
        "help": "The largest share of the other samples in which a passenger may be in the same state.",
        "type": "number",
        "nullable": false,
        "default": 0.3,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minShare",
        "label": "Smallest context",
        "help": "The share of all samples that a context must hold.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minGenes",
        "label": "Fewest genes",
        "help": "Two or three genes that move together are mostly paralogues.",
        "type": "integer",
        "nullable": false,
        "default": 4,
        "minimum": 2,
        "maximum": 1000,
        "advanced": true
      },
      {
        "name": "deviations",
        "label": "Standard deviations",
        "help": "Takes the place of the fold change on z-scores.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0.01,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "logBase",
        "label": "Base of the logarithm",
        "help": "Set it to 10 if the values are log10 ratios.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 2,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "reference",
        "label": "Usual level",
        "help": "What each gene's change is measured from; zero suits ratios to a control.",
        "type": "choice",
        "nullable": false,
        "default": "median",
        "choices": [
          "median",
          "mean",
          "zero"
        ],
        "advanced": true
      },
      {
        "name": "minVariance",
        "label": "Least variance",
        "help": "Leaves out genes whose log2 values vary less than this.",
        "type": "number",
        "nullable": false,
        "default": 0.14,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "unchanged",
        "label": "Unchanged is a state",
        "help": "Lets genes at their usual level be drivers and passengers too, as in the paper.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "minDriverShare",
        "label": "Smallest driver",
        "help": "The share of all samples that a driver must hold; by default that of the smallest context.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "pairP",
        "label": "Pair p-value",
        "help": "A driver and a passenger must overlap with a p-value below this.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 1e-300,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "fdr",
        "label": "False discovery rate",
        "help": "The share of the kept motifs that may be due to chance.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "permutations",
        "label": "Permutations",
        "help": "The most random sample sets that a motif is compared with.",
        "type": "integer",
        "nullable": false,
        "default": 10000,
        "minimum": 100,
        "maximum": 1000000,
        "advanced": true
      },
      {
        "name": "inflation",
        "label": "Inflation",
        "help": "Higher values split the motifs into more and smaller contexts.",
        "type": "number",
        "nullable": false,
        "default": 3,
        "minimum": 1.1,
        "maximum": 30,
        "advanced": true
      },
      {
        "name": "likelihood",
        "label": "Membership",
        "help": "The weighted share of a context's motifs that a sample must be in.",
        "type": "number",
        "nullable": false,
        "default": 0.7,
        "minimum": 0.01,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "specificity",
        "label": "Specificity",
        "help": "The paper's K, which sets how a motif's size affects its weight.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1,
        "maximum": 100,
        "advanced": true
      },
      {
        "name": "merge",
        "label": "Fold near-duplicates",
        "help": "Folds a context into a better one that it nearly repeats.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "most",
        "label": "Most contexts",
        "help": "How many of the best contexts are reported.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1,
        "maximum": 2000,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "pairs",
        "type": "DriverPair[]"
      }
    ]
  },
  "contextStability": {
    "summary": "Finds how often each context recurs when samples are left out.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "resamples",
        "label": "Resamples",
        "help": "How often to repeat the analysis with a fifth of the samples left out.",
        "type": "integer",
        "nullable": false,
        "default": 20,
        "minimum": 5,
        "maximum": 1000
      },
      {
        "name": "overlap",
        "label": "Overlap needed",
        "help": "The Jaccard index of samples at which a finding counts as found again.",
        "type": "number",
        "nullable": false,
        "default": 0.7,
        "minimum": 0.1,
        "maximum": 1
      },
      {
        "name": "wholeSearch",
        "label": "Whole searches",
        "help": "Repeats the whole analysis in each resample, even where the method has a lighter search for that.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "foldChange",
        "label": "Fold change",
        "help": "How far from its usual level a gene counts as high or low.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1.01,
        "maximum": 1000
      },
      {
        "name": "conditioning",
        "label": "Conditioning",
        "help": "The largest share of a driver's samples in which a passenger may fail to follow it.",
        "type": "number",
        "nullable": false,
        "default": 0.1,
        "minimum": 0,
        "maximum": 0.49
      },
      {
        "name": "crosstalk",
        "label": "Crosstalk",
        "help": "The largest share of the other samples in which a passenger may be in the same state.",
        "type": "number",
        "nullable": false,
        "default": 0.3,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minShare",
        "label": "Smallest context",
        "help": "The share of all samples that a context must hold.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minGenes",
        "label": "Fewest genes",
        "help": "Two or three genes that move together are mostly paralogues.",
        "type": "integer",
        "nullable": false,
        "default": 4,
        "minimum": 2,
        "maximum": 1000,
        "advanced": true
      },
      {
        "name": "deviations",
        "label": "Standard deviations",
        "help": "Takes the place of the fold change on z-scores.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0.01,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "logBase",
        "label": "Base of the logarithm",
        "help": "Set it to 10 if the values are log10 ratios.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 2,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "reference",
        "label": "Usual level",
        "help": "What each gene's change is measured from; zero suits ratios to a control.",
        "type": "choice",
        "nullable": false,
        "default": "median",
        "choices": [
          "median",
          "mean",
          "zero"
        ],
        "advanced": true
      },
      {
        "name": "minVariance",
        "label": "Least variance",
        "help": "Leaves out genes whose log2 values vary less than this.",
        "type": "number",
        "nullable": false,
        "default": 0.14,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "unchanged",
        "label": "Unchanged is a state",
        "help": "Lets genes at their usual level be drivers and passengers too, as in the paper.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "minDriverShare",
        "label": "Smallest driver",
        "help": "The share of all samples that a driver must hold; by default that of the smallest context.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "pairP",
        "label": "Pair p-value",
        "help": "A driver and a passenger must overlap with a p-value below this.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 1e-300,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "fdr",
        "label": "False discovery rate",
        "help": "The share of the kept motifs that may be due to chance.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "permutations",
        "label": "Permutations",
        "help": "The most random sample sets that a motif is compared with.",
        "type": "integer",
        "nullable": false,
        "default": 10000,
        "minimum": 100,
        "maximum": 1000000,
        "advanced": true
      },
      {
        "name": "inflation",
        "label": "Inflation",
        "help": "Higher values split the motifs into more and smaller contexts.",
        "type": "number",
        "nullable": false,
        "default": 3,
        "minimum": 1.1,
        "maximum": 30,
        "advanced": true
      },
      {
        "name": "likelihood",
        "label": "Membership",
        "help": "The weighted share of a context's motifs that a sample must be in.",
        "type": "number",
        "nullable": false,
        "default": 0.7,
        "minimum": 0.01,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "specificity",
        "label": "Specificity",
        "help": "The paper's K, which sets how a motif's size affects its weight.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1,
        "maximum": 100,
        "advanced": true
      },
      {
        "name": "merge",
        "label": "Fold near-duplicates",
        "help": "Folds a context into a better one that it nearly repeats.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "most",
        "label": "Most contexts",
        "help": "How many of the best contexts are reported.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1,
        "maximum": 2000,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "findings",
        "type": "StableFinding[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "membership",
        "type": "Matrix<Float32Array>"
      },
      {
        "name": "resamples",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "contextSummary": {
    "summary": "Tabulates each context's samples, genes, and enriched markers and subtypes.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "subtypes",
        "type": "Group[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Group by",
        "help": "A clinical column whose values are the groups.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "columns",
        "label": "Columns",
        "help": "The variables to test; by default all suitable clinical columns.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "significance",
        "label": "Significance level",
        "help": "The overview marks what falls below this.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "adjust",
        "label": "Adjust for multiple tests",
        "help": "Mark by false discovery rate, not by plain p-value.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "correction",
        "label": "False discovery rates",
        "help": "Storey's method estimates the share of true nulls.",
        "type": "choice",
        "nullable": false,
        "default": "benjamini-hochberg",
        "choices": [
          "benjamini-hochberg",
          "storey"
        ],
        "advanced": true
      },
      {
        "name": "cluster",
        "label": "Cluster the overview",
        "help": "Puts groups and features with like patterns side by side.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "genes",
        "type": "number[]"
      },
      {
        "name": "association",
        "type": "AssociationResult"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "contexts": {
    "summary": "Finds groups of samples in which a network of genes is switched high or low together.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "foldChange",
        "label": "Fold change",
        "help": "How far from its usual level a gene counts as high or low.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1.01,
        "maximum": 1000
      },
      {
        "name": "conditioning",
        "label": "Conditioning",
        "help": "The largest share of a driver's samples in which a passenger may fail to follow it.",
        "type": "number",
        "nullable": false,
        "default": 0.1,
        "minimum": 0,
        "maximum": 0.49
      },
      {
        "name": "crosstalk",
        "label": "Crosstalk",
        "help": "The largest share of the other samples in which a passenger may be in the same state.",
        "type": "number",
        "nullable": false,
        "default": 0.3,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minShare",
        "label": "Smallest context",
        "help": "The share of all samples that a context must hold.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minGenes",
        "label": "Fewest genes",
        "help": "Two or three genes that move together are mostly paralogues.",
        "type": "integer",
        "nullable": false,
        "default": 4,
        "minimum": 2,
        "maximum": 1000,
        "advanced": true
      },
      {
        "name": "deviations",
        "label": "Standard deviations",
        "help": "Takes the place of the fold change on z-scores.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0.01,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "logBase",
        "label": "Base of the logarithm",
        "help": "Set it to 10 if the values are log10 ratios.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 2,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "reference",
        "label": "Usual level",
        "help": "What each gene's change is measured from; zero suits ratios to a control.",
        "type": "choice",
        "nullable": false,
        "default": "median",
        "choices": [
          "median",
          "mean",
          "zero"
        ],
        "advanced": true
      },
      {
        "name": "minVariance",
        "label": "Least variance",
        "help": "Leaves out genes whose log2 values vary less than this.",
        "type": "number",
        "nullable": false,
        "default": 0.14,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "unchanged",
        "label": "Unchanged is a state",
        "help": "Lets genes at their usual level be drivers and passengers too, as in the paper.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "minDriverShare",
        "label": "Smallest driver",
        "help": "The share of all samples that a driver must hold; by default that of the smallest context.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "pairP",
        "label": "Pair p-value",
        "help": "A driver and a passenger must overlap with a p-value below this.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 1e-300,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "fdr",
        "label": "False discovery rate",
        "help": "The share of the kept motifs that may be due to chance.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "permutations",
        "label": "Permutations",
        "help": "The most random sample sets that a motif is compared with.",
        "type": "integer",
        "nullable": false,
        "default": 10000,
        "minimum": 100,
        "maximum": 1000000,
        "advanced": true
      },
      {
        "name": "inflation",
        "label": "Inflation",
        "help": "Higher values split the motifs into more and smaller contexts.",
        "type": "number",
        "nullable": false,
        "default": 3,
        "minimum": 1.1,
        "maximum": 30,
        "advanced": true
      },
      {
        "name": "likelihood",
        "label": "Membership",
        "help": "The weighted share of a context's motifs that a sample must be in.",
        "type": "number",
        "nullable": false,
        "default": 0.7,
        "minimum": 0.01,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "specificity",
        "label": "Specificity",
        "help": "The paper's K, which sets how a motif's size affects its weight.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1,
        "maximum": 100,
        "advanced": true
      },
      {
        "name": "merge",
        "label": "Fold near-duplicates",
        "help": "Folds a context into a better one that it nearly repeats.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "most",
        "label": "Most contexts",
        "help": "How many of the best contexts are reported.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 1,
        "maximum": 2000,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "contexts",
        "type": "Context[]"
      },
      {
        "name": "limit",
        "type": "BindingLimit | null"
      },
      {
        "name": "counts",
        "type": "ContextCounts"
      },
      {
        "name": "minSamples",
        "type": "number"
      },
      {
        "name": "scale",
        "type": "Scale"
      },
      {
        "name": "pi0",
        "type": "number"
      },
      {
        "name": "geneDistances",
        "type": "ContextDistances"
      },
      {
        "name": "sampleDistances",
        "type": "ContextDistances"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "genesUsed",
        "type": "string[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "cox": {
    "summary": "Tests what groups or a variable add to covariates, by a Cox model.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Variable",
        "help": "The variable to test, in place of groups: a column, a gene, a signature or a score.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "covariates",
        "label": "Covariates",
        "help": "Variables to adjust for; numbers count as measurements.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "categories",
        "label": "As categories",
        "help": "Covariates whose numbers are codes, such as grade.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "interactions",
        "label": "Subgroups by",
        "help": "Tests whether the effect depends on these, such as a treatment.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "cut",
        "label": "Cut",
        "help": "Turns the tested number into groups; it stays a number if left out.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "median",
          "tertiles",
          "quartiles",
          "best"
        ],
        "advanced": true
      },
      {
        "name": "cutAt",
        "label": "Cut at",
        "help": "Values at which to cut the tested number.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "references",
        "label": "Reference levels",
        "help": "Levels to compare with, such as ER=pos; the first by default.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "strata",
        "label": "Strata",
        "help": "Each level gets its own baseline hazard.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "time",
        "label": "Time",
        "help": "The column of follow-up times, or of dates; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "event",
        "label": "Event",
        "help": "The column that says whether the event was seen; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "eventValues",
        "label": "Values meaning an event",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "censoredValues",
        "label": "Values meaning censored",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "lastContact",
        "label": "Last contact",
        "help": "The column of censored patients' times, where the time column has those of events only.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "startDate",
        "label": "Start date",
        "help": "Where times are dates, the column of dates at which follow-up began.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "dateOrder",
        "label": "Order in dates",
        "help": "Needed only where no date shows whether the day or the month comes first.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "day-first",
          "month-first"
        ],
        "advanced": true
      },
      {
        "name": "allowMissingTimes",
        "label": "Allow missing times",
        "help": "Goes on although times are missing mostly for one status, which biases the result.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "confidence",
        "label": "Confidence level",
        "help": "The level of all intervals.",
        "type": "number",
        "nullable": false,
        "default": 0.95,
        "minimum": 0.5,
        "maximum": 0.9999,
        "advanced": true
      },
      {
        "name": "ties",
        "label": "Tied times",
        "help": "How events at the same time are treated.",
        "type": "choice",
        "nullable": false,
        "default": "efron",
        "choices": [
          "efron",
          "breslow"
        ],
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "added",
        "type": "AddedValue"
      },
      {
        "name": "variables",
        "type": "CoxVariable[]"
      },
      {
        "name": "likelihoodRatio",
        "type": "ChiSquaredTest"
      },
      {
        "name": "wald",
        "type": "ChiSquaredTest"
      },
      {
        "name": "score",
        "type": "ChiSquaredTest"
      },
      {
        "name": "proportionality",
        "type": "ChiSquaredTest"
      },
      {
        "name": "concordance",
        "type": "number"
      },
      {
        "name": "interactions",
        "type": "Interaction[]"
      },
      {
        "name": "random",
        "type": "RandomSignatures | null"
      },
      {
        "name": "strata",
        "type": "string[]"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "endpoint",
        "type": "Endpoint"
      },
      {
        "name": "eventValues",
        "type": "EventValue[]"
      },
      {
        "name": "n",
        "type": "number"
      },
      {
        "name": "events",
        "type": "number"
      },
      {
        "name": "confidence",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "decompose": {
    "summary": "Finds each sample's activities of pathways, or its fractions of cell types.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "components",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "perturbations",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "classes",
        "type": "Handle<'Table'>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "variant",
        "label": "Variant",
        "help": "U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none negative. Signed: the lasso with either sign.",
        "type": "choice",
        "nullable": false,
        "default": "L",
        "choices": [
          "U",
          "P",
          "S",
          "L",
          "signed"
        ]
      },
      {
        "name": "nonZero",
        "label": "Non-zero weights",
        "help": "Keep at most this many components in each sample.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "lambda",
        "label": "Lambda",
        "help": "The paper's penalty: lambda times the sum of the weights, squared.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1e+100,
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "mu",
        "label": "Mu",
        "help": "The true lasso's penalty: mu times the sum of the weights.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "penaltyRule",
        "label": "Penalty rule",
        "help": "Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise).",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "paper",
          "bic"
        ],
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "normalise",
        "label": "Normalisation",
        "help": "How samples are made comparable with the components; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "none",
          "linear",
          "median",
          "z-score",
          "panel",
          "within-sample"
        ],
        "advanced": true
      },
      {
        "name": "only",
        "label": "Only these components",
        "help": "Names of the components, gene sets or classes to keep.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "topGenes",
        "label": "Genes for each perturbation",
        "help": "How many of each class's most telling genes are used.",
        "type": "integer",
        "nullable": false,
        "default": 70,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "classColumn",
        "label": "Class column",
        "help": "The column of the class table that names the perturbations.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "minGenes",
        "label": "Smallest gene set",
        "help": "Gene sets with fewer genes in the cohort are left out.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "grouping",
        "label": "Groups",
        "help": "By the label that beats chance; or by the weights: in whichever way suits them, by their pattern, by a single non-zero one, by the largest, or one group for each component.",
        "type": "choice",
        "nullable": false,
        "default": "label",
        "choices": [
          "label",
          "weights",
          "pattern",
          "single",
          "largest",
          "component"
        ]
      },
      {
        "name": "units",
        "label": "Units of the reference",
        "help": "Whether a reference of levels is in the cohort's units, which decides how \"other\" is measured; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "shared",
          "different"
        ],
        "advanced": true
      },
      {
        "name": "estimates",
        "label": "Estimate activities or fractions",
        "help": "Without them, groups go by the weights.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "weights",
        "label": "Fit weights",
        "help": "Also fit the variant's weights, which is slow on thousands of sets.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "paths",
        "label": "Whole paths",
        "help": "Also return every knot of every sample's lasso path.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "components",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "activities",
        "type": "Matrix<Float64Array> | null"
      },
      {
        "name": "activityUnit",
        "type": "ActivityUnit | null"
      },
      {
        "name": "purity",
        "type": "number[] | null"
      },
      {
        "name": "fractions",
        "type": "Matrix<Float64Array> | null"
      },
      {
        "name": "other",
        "type": "number[] | null"
      },
      {
        "name": "otherBasis",
        "type": "OtherBasis | null"
      },
      {
        "name": "agreement",
        "type": "number[] | null"
      },
      {
        "name": "alike",
        "type": "string[][]"
      },
      {
        "name": "margins",
        "type": "Matrix<Float32Array> | null"
      },
      {
        "name": "assigned",
        "type": "(string | null)[]"
      },
      {
        "name": "variables",
        "type": "VariableSet[]"
      },
      {
        "name": "genesListed",
        "type": "number[]"
      },
      {
        "name": "genesFound",
        "type": "number[]"
      },
      {
        "name": "weights",
        "type": "Matrix<Float64Array>"
      },
      {
        "name": "explained",
        "type": "number[]"
      },
      {
        "name": "mu",
        "type": "number[]"
      },
      {
        "name": "hallmarks",
        "type": "HallmarkWeights | null"
      },
      {
        "name": "groups",
        "type": "Group[]"
      },
      {
        "name": "paths",
        "type": "LassoPath[]"
      },
      {
        "name": "variant",
        "type": "Variant"
      },
      {
        "name": "penalty",
        "type": "Penalty | null"
      },
      {
        "name": "normalise",
        "type": "Normalisation"
      },
      {
        "name": "grouping",
        "type": "Grouping"
      },
      {
        "name": "genesUsed",
        "type": "number"
      },
      {
        "name": "genesOffered",
        "type": "number"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "endpoints": {
    "summary": "Lists a table's survival endpoints, and what the values of an event column are taken to mean.",
    "analysis": false,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "time",
        "label": "Time",
        "help": "The time column, if one has been chosen.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "event",
        "label": "Event",
        "help": "The event column to read; that of the first endpoint if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      }
    ],
    "result": [
      {
        "name": "endpoints",
        "type": "Endpoint[]"
      },
      {
        "name": "eventValues",
        "type": "EventValue[]"
      },
      {
        "name": "chosen",
        "type": "Endpoint | null"
      },
      {
        "name": "isOpen",
        "type": "boolean"
      }
    ]
  },
  "enrich": {
    "summary": "Finds the gene sets that are higher or lower in each group.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "overlapWith",
        "type": "string[]",
        "required": false
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "genes",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "universe",
        "type": "string[]",
        "required": false
      },
      {
        "name": "query",
        "type": "string[]",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "method",
        "label": "Test",
        "help": "Over-representation among each group's genes (its markers if it has none), or among its markers; or camera, which ranks all genes.",
        "type": "choice",
        "nullable": false,
        "default": "genes",
        "choices": [
          "genes",
          "markers",
          "camera"
        ]
      },
      {
        "name": "by",
        "label": "Group by",
        "help": "A clinical column whose values are the groups.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "group",
        "label": "Group",
        "help": "The one group to test; by default all.",
        "type": "text",
        "nullable": true,
        "default": null
      },
      {
        "name": "top",
        "label": "Sets to list",
        "help": "The most sets listed for each group, in each direction.",
        "type": "integer",
        "nullable": false,
        "default": 25,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "fdr",
        "label": "False discovery rate",
        "help": "For gene sets, and for any markers that are taken.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minSize",
        "label": "Smallest set",
        "help": "Genes a set needs in the cohort: 5 in a database of over 100 sets, else 1.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "maxSize",
        "label": "Largest set",
        "help": "Larger sets are not tested: 500 in a database of over 100 sets, else no limit.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "against",
        "label": "Against",
        "help": "The group to compare with; by default everyone else.",
        "type": "text",
        "nullable": true,
        "default": null
      },
      {
        "name": "covariates",
        "label": "Adjust for",
        "help": "Variables whose effects are taken out, such as batch or age.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "paired",
        "label": "Pair by patient",
        "help": "By default, where patients have a sample in both groups. If off, all samples count as independent.",
        "type": "boolean",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "voom",
        "label": "Weigh counts",
        "help": "For read counts: weighs each value by its precision, as voom does.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "minDifference",
        "label": "Smallest difference",
        "help": "Between the means; on a log2 scale, 1 is two-fold.",
        "type": "number",
        "nullable": false,
        "default": 0,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "minEffect",
        "label": "Smallest effect",
        "help": "The difference in standard deviations: 0.8 for groups drawn from expression, else 0.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "shuffle",
        "label": "Check by shuffling",
        "help": "In a group of 30 or fewer, leaves out genes that shuffled groups give too often.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "correlation",
        "label": "Correlation between genes",
        "help": "What camera assumes within every set.",
        "type": "number",
        "nullable": false,
        "default": 0.01,
        "minimum": 0,
        "maximum": 1,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "camera"
          ]
        }
      },
      {
        "name": "estimateCorrelation",
        "label": "Estimate the correlation",
        "help": "Gives camera each set's own instead, which is very cautious in large cohorts.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "camera"
          ]
        }
      },
      {
        "name": "confirm",
        "label": "Confirm across samples",
        "help": "A set must also differ by more than it varies between samples. Without this, shuffled groups give many sets.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true,
        "when": {
          "option": "method",
          "values": [
            "camera"
          ]
        }
      }
    ],
    "result": [
      {
        "name": "groups",
        "type": "GroupEnrichment[]"
      },
      {
        "name": "universe",
        "type": "number"
      },
      {
        "name": "setsTested",
        "type": "number"
      },
      {
        "name": "minSize",
        "type": "number"
      },
      {
        "name": "maxSize",
        "type": "number"
      },
      {
        "name": "fdr",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "entryOrder": {
    "summary": "Finds the order in which components enter the lasso, for each subgroup.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "components",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "perturbations",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "classes",
        "type": "Handle<'Table'>",
        "required": false
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Subgroups",
        "help": "A clinical column; each of its levels gets its own map.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "depth",
        "label": "Entries to follow",
        "help": "How many of each sample's first components are listed.",
        "type": "integer",
        "nullable": false,
        "default": 4,
        "minimum": 1,
        "maximum": 20
      },
      {
        "name": "normalise",
        "label": "Normalisation",
        "help": "How samples are made comparable with the components; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "none",
          "linear",
          "median",
          "z-score",
          "panel",
          "within-sample"
        ],
        "advanced": true
      },
      {
        "name": "only",
        "label": "Only these components",
        "help": "Names of the components, gene sets or classes to keep.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "topGenes",
        "label": "Genes for each perturbation",
        "help": "How many of each class's most telling genes are used.",
        "type": "integer",
        "nullable": false,
        "default": 70,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "classColumn",
        "label": "Class column",
        "help": "The column of the class table that names the perturbations.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "minGenes",
        "label": "Smallest gene set",
        "help": "Gene sets with fewer genes in the cohort are left out.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 1,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "names",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "orders",
        "type": "string[][]"
      },
      {
        "name": "subgroups",
        "type": "SubgroupOrder[]"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "filter": {
    "summary": "Makes a group of the samples that meet conditions on any variables.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "where",
        "label": "Conditions",
        "help": "Such as \"ER = pos\", \"age >= 50\", \"MKI67 > median\" or \"subtype != LumA | LumB\".",
        "type": "texts",
        "nullable": false,
        "default": []
      },
      {
        "name": "match",
        "label": "Must meet",
        "help": "Whether a sample must meet all the conditions, or any one.",
        "type": "choice",
        "nullable": false,
        "default": "all",
        "choices": [
          "all",
          "any"
        ]
      },
      {
        "name": "name",
        "label": "Name",
        "help": "What to call the group; by default its conditions.",
        "type": "text",
        "nullable": true,
        "default": null
      }
    ],
    "result": [
      {
        "name": "groups",
        "type": "Group[]"
      },
      {
        "name": "total",
        "type": "number"
      },
      {
        "name": "conditions",
        "type": "ConditionCount[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "findGenes": {
    "summary": "Looks genes up in a cohort, by any of their names.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "names",
        "type": "string[]",
        "required": false
      }
    ],
    "options": [],
    "result": [
      {
        "name": "genes",
        "type": "string[]"
      },
      {
        "name": "absent",
        "type": "string[]"
      }
    ]
  },
  "findings": {
    "summary": "Lists what the cohort is made of: its distinct programmes, named, ranked and scored.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "biclusters",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "contexts",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "hallmarkSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "positionalSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "cellMarkers",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "names",
        "type": "Record<string, string>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "most",
        "label": "Most findings",
        "help": "How many of the most telling findings are reported.",
        "type": "integer",
        "nullable": false,
        "default": 15,
        "minimum": 1,
        "maximum": 100
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "time",
        "label": "Time",
        "help": "The column of follow-up times, or of dates; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "event",
        "label": "Event",
        "help": "The column that says whether the event was seen; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "eventValues",
        "label": "Values meaning an event",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "censoredValues",
        "label": "Values meaning censored",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "lastContact",
        "label": "Last contact",
        "help": "The column of censored patients' times, where the time column has those of events only.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "startDate",
        "label": "Start date",
        "help": "Where times are dates, the column of dates at which follow-up began.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "dateOrder",
        "label": "Order in dates",
        "help": "Needed only where no date shows whether the day or the month comes first.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "day-first",
          "month-first"
        ],
        "advanced": true
      },
      {
        "name": "allowMissingTimes",
        "label": "Allow missing times",
        "help": "Goes on although times are missing mostly for one status, which biases the result.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "confidence",
        "label": "Confidence level",
        "help": "The level of all intervals.",
        "type": "number",
        "nullable": false,
        "default": 0.95,
        "minimum": 0.5,
        "maximum": 0.9999,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "findings",
        "type": "Finding[]"
      },
      {
        "name": "order",
        "type": "number[]"
      },
      {
        "name": "variables",
        "type": "VariableSet[]"
      },
      {
        "name": "candidates",
        "type": "number"
      },
      {
        "name": "clinical",
        "type": "Column[]"
      },
      {
        "name": "outcome",
        "type": "FindingOutcome | null"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "freeze": {
    "summary": "Freezes biclusters, contexts or other groups as a model that holds no patient data.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "analysis",
        "label": "Analysis",
        "help": "What to run, with its defaults, if no groups are given.",
        "type": "choice",
        "nullable": false,
        "default": "biclusters",
        "choices": [
          "biclusters",
          "contexts",
          "partitions"
        ]
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "model",
        "type": "FrozenModel"
      },
      {
        "name": "file",
        "type": "string"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "freezeDecomposition": {
    "summary": "Freezes a decomposition as a model that holds no patient data.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "components",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "perturbations",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "classes",
        "type": "Handle<'Table'>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "variant",
        "label": "Variant",
        "help": "U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none negative. Signed: the lasso with either sign.",
        "type": "choice",
        "nullable": false,
        "default": "L",
        "choices": [
          "U",
          "P",
          "S",
          "L",
          "signed"
        ]
      },
      {
        "name": "nonZero",
        "label": "Non-zero weights",
        "help": "Keep at most this many components in each sample.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "lambda",
        "label": "Lambda",
        "help": "The paper's penalty: lambda times the sum of the weights, squared.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1e+100,
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "mu",
        "label": "Mu",
        "help": "The true lasso's penalty: mu times the sum of the weights.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "penaltyRule",
        "label": "Penalty rule",
        "help": "Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise).",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "paper",
          "bic"
        ],
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "normalise",
        "label": "Normalisation",
        "help": "How samples are made comparable with the components; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "none",
          "linear",
          "median",
          "z-score",
          "panel",
          "within-sample"
        ],
        "advanced": true
      },
      {
        "name": "only",
        "label": "Only these components",
        "help": "Names of the components, gene sets or classes to keep.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "topGenes",
        "label": "Genes for each perturbation",
        "help": "How many of each class's most telling genes are used.",
        "type": "integer",
        "nullable": false,
        "default": 70,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "classColumn",
        "label": "Class column",
        "help": "The column of the class table that names the perturbations.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "minGenes",
        "label": "Smallest gene set",
        "help": "Gene sets with fewer genes in the cohort are left out.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "grouping",
        "label": "Groups",
        "help": "By the label that beats chance; or by the weights: in whichever way suits them, by their pattern, by a single non-zero one, by the largest, or one group for each component.",
        "type": "choice",
        "nullable": false,
        "default": "label",
        "choices": [
          "label",
          "weights",
          "pattern",
          "single",
          "largest",
          "component"
        ]
      },
      {
        "name": "units",
        "label": "Units of the reference",
        "help": "Whether a reference of levels is in the cohort's units, which decides how \"other\" is measured; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "shared",
          "different"
        ],
        "advanced": true
      },
      {
        "name": "estimates",
        "label": "Estimate activities or fractions",
        "help": "Without them, groups go by the weights.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "weights",
        "label": "Fit weights",
        "help": "Also fit the variant's weights, which is slow on thousands of sets.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "paths",
        "label": "Whole paths",
        "help": "Also return every knot of every sample's lasso path.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "model",
        "type": "FrozenModel"
      },
      {
        "name": "file",
        "type": "string"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "geneByGroup": {
    "summary": "Compares one gene across groups.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "gene",
        "label": "Gene",
        "help": "The gene to look at.",
        "type": "text",
        "nullable": false,
        "default": ""
      },
      {
        "name": "by",
        "label": "Group by",
        "help": "A clinical column whose values are the groups.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      }
    ],
    "result": [
      {
        "name": "gene",
        "type": "string"
      },
      {
        "name": "groups",
        "type": "GeneInGroup[]"
      },
      {
        "name": "p",
        "type": "number | null"
      },
      {
        "name": "fromExpression",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "geneDirectory": {
    "summary": "Gives the built-in table of gene names.",
    "analysis": false,
    "inputs": [],
    "options": [],
    "result": [
      {
        "name": "directory",
        "type": "Handle<'GeneDirectory'>"
      }
    ]
  },
  "heatmap": {
    "summary": "Orders genes and samples for a heatmap: clustered, split into groups or sorted.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "top",
        "label": "Most variable genes",
        "help": "How many genes to show, where no genes are listed.",
        "type": "integer",
        "nullable": false,
        "default": 1000,
        "minimum": 1
      },
      {
        "name": "genes",
        "label": "Only these genes",
        "help": "Gene names to show in place of the most variable ones.",
        "type": "texts",
        "nullable": false,
        "default": []
      },
      {
        "name": "by",
        "label": "Split by",
        "help": "A variable whose levels, or halves, are set apart by gaps.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "sortBy",
        "label": "Sort samples by",
        "help": "Variables, first key first; \"age descending\" reverses one.",
        "type": "texts",
        "nullable": false,
        "default": []
      },
      {
        "name": "tracks",
        "label": "Tracks",
        "help": "Variables to show above the cells.",
        "type": "texts",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "extraGenes",
        "label": "Also these genes",
        "help": "Genes to show beside the others.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "scaling",
        "label": "Scaling",
        "help": "How each gene is scaled across the cohort before colouring.",
        "type": "choice",
        "nullable": false,
        "default": "z-score",
        "choices": [
          "z-score",
          "centred",
          "none"
        ],
        "advanced": true
      },
      {
        "name": "geneOrder",
        "label": "Gene order",
        "help": "By hierarchical clustering, along the main trend, or as given.",
        "type": "choice",
        "nullable": false,
        "default": "clustered",
        "choices": [
          "clustered",
          "gradient",
          "given"
        ],
        "advanced": true
      },
      {
        "name": "sampleOrder",
        "label": "Sample order",
        "help": "By hierarchical clustering, along the main trend, or as given.",
        "type": "choice",
        "nullable": false,
        "default": "clustered",
        "choices": [
          "clustered",
          "gradient",
          "given"
        ],
        "advanced": true
      },
      {
        "name": "distance",
        "label": "Distance",
        "help": "Correlation compares shapes; Euclidean compares levels too.",
        "type": "choice",
        "nullable": false,
        "default": "correlation",
        "choices": [
          "correlation",
          "euclidean"
        ],
        "advanced": true
      },
      {
        "name": "linkage",
        "label": "Linkage",
        "help": "Clusters are as far apart as their average pair, or their farthest.",
        "type": "choice",
        "nullable": false,
        "default": "average",
        "choices": [
          "average",
          "complete"
        ],
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "genes",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "geneBlocks",
        "type": "HeatmapBlock[]"
      },
      {
        "name": "sampleBlocks",
        "type": "HeatmapBlock[]"
      },
      {
        "name": "groups",
        "type": "HeatmapGroup[]"
      },
      {
        "name": "groupsOverlap",
        "type": "boolean"
      },
      {
        "name": "tracks",
        "type": "Variable[]"
      },
      {
        "name": "scaling",
        "type": "CellScaling"
      },
      {
        "name": "low",
        "type": "number"
      },
      {
        "name": "high",
        "type": "number"
      },
      {
        "name": "cells",
        "type": "Handle<'HeatmapCells'>"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "heatmapTile": {
    "summary": "Copies out part of a heatmap, averaged into bins.",
    "analysis": false,
    "inputs": [
      {
        "name": "cells",
        "type": "Handle<'HeatmapCells'>",
        "required": true
      },
      {
        "name": "rows",
        "type": "BinnedRange",
        "required": true
      },
      {
        "name": "columns",
        "type": "BinnedRange",
        "required": true
      }
    ],
    "options": [],
    "result": [
      {
        "name": "rows",
        "type": "BinnedRange"
      },
      {
        "name": "columns",
        "type": "BinnedRange"
      },
      {
        "name": "values",
        "type": "Matrix<Float32Array>"
      }
    ]
  },
  "inspect": {
    "summary": "Shows the genes, samples, values and clinical data as read.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "values",
        "label": "Values",
        "help": "Lists every value, gene by gene.",
        "type": "boolean",
        "nullable": false,
        "default": false
      }
    ],
    "result": [
      {
        "name": "genes",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "scale",
        "type": "Scale"
      },
      {
        "name": "missingValues",
        "type": "number"
      },
      {
        "name": "values",
        "type": "Matrix<Float32Array> | null"
      },
      {
        "name": "clinical",
        "type": "Record<string, (number | string | null)[]>"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "isaSteps": {
    "summary": "Records every step of ISA from one seed of samples.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "seed",
        "type": "string[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "geneThreshold",
        "label": "Gene threshold",
        "help": "In standard deviations above the mean score.",
        "type": "number",
        "nullable": false,
        "default": 1.6,
        "minimum": 0,
        "maximum": 10
      },
      {
        "name": "sampleThreshold",
        "label": "Sample threshold",
        "help": "In standard deviations above the mean score.",
        "type": "number",
        "nullable": false,
        "default": 1.6,
        "minimum": 0,
        "maximum": 10
      },
      {
        "name": "share",
        "label": "Cluster's share",
        "help": "Replaces the sample threshold with AP-ISA's for a cluster of this size.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1
      }
    ],
    "result": [
      {
        "name": "steps",
        "type": "IsaStep[]"
      },
      {
        "name": "sampleThreshold",
        "type": "number"
      },
      {
        "name": "converged",
        "type": "boolean"
      }
    ]
  },
  "join": {
    "summary": "Joins clinical tables to a cohort, by sample or patient.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "tables",
        "type": "Handle<'Table'>[]",
        "required": false
      },
      {
        "name": "tableNames",
        "type": "string[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "keepOrientation",
        "label": "Keep orientation",
        "help": "Never turn the matrix round, even if the clinical ids name its rows.",
        "type": "boolean",
        "nullable": false,
        "default": false
      },
      {
        "name": "tableCohorts",
        "label": "Cohort of each table",
        "help": "Where merged files share sample names: for each clinical table in order, the expression file that it describes, or all.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>"
      },
      {
        "name": "clinical",
        "type": "Handle<'Table'>"
      },
      {
        "name": "tables",
        "type": "TableJoin[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "joinTables": {
    "summary": "Joins tables of samples and of patients.",
    "analysis": false,
    "inputs": [
      {
        "name": "tables",
        "type": "Handle<'Table'>[]",
        "required": false
      }
    ],
    "options": [],
    "result": [
      {
        "name": "table",
        "type": "Handle<'Table'>"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "levels": {
    "summary": "Makes one group for each level, or half, of a variable.",
    "analysis": false,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Variable",
        "help": "Its levels become groups; a number is cut at its median.",
        "type": "text",
        "nullable": false,
        "default": "",
        "column": true
      }
    ],
    "result": [
      {
        "name": "groups",
        "type": "Group[]"
      }
    ]
  },
  "makeCohort": {
    "summary": "Makes a cohort from values[gene][sample].",
    "analysis": false,
    "inputs": [
      {
        "name": "genes",
        "type": "string[]",
        "required": false
      },
      {
        "name": "samples",
        "type": "string[]",
        "required": false
      },
      {
        "name": "values",
        "type": "(number | null)[][]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "scale",
        "label": "Scale",
        "help": "What the numbers are.",
        "type": "choice",
        "nullable": false,
        "default": "log",
        "choices": [
          "counts",
          "linear",
          "log",
          "z-score"
        ]
      }
    ],
    "result": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>"
      }
    ]
  },
  "markers": {
    "summary": "Finds the genes that differ between two groups, by the moderated t-test.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Group by",
        "help": "A clinical column whose values are the groups.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "group",
        "label": "Group",
        "help": "The group whose markers are wanted; by default the first.",
        "type": "text",
        "nullable": true,
        "default": null
      },
      {
        "name": "against",
        "label": "Against",
        "help": "The group to compare with; by default everyone else.",
        "type": "text",
        "nullable": true,
        "default": null
      },
      {
        "name": "covariates",
        "label": "Adjust for",
        "help": "Variables whose effects are taken out, such as batch or age.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "paired",
        "label": "Pair by patient",
        "help": "By default, where patients have a sample in both groups. If off, all samples count as independent.",
        "type": "boolean",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "voom",
        "label": "Weigh counts",
        "help": "For read counts: weighs each value by its precision, as voom does.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "fdr",
        "label": "False discovery rate",
        "help": "The share of markers that may be due to chance.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "minDifference",
        "label": "Smallest difference",
        "help": "Between the means; on a log2 scale, 1 is two-fold.",
        "type": "number",
        "nullable": false,
        "default": 0,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "minEffect",
        "label": "Smallest effect",
        "help": "The difference in standard deviations: 0.8 for groups drawn from expression, else 0.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "shuffle",
        "label": "Check by shuffling",
        "help": "In a group of 30 or fewer, leaves out genes that shuffled groups give too often.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "groups",
        "type": "Group[]"
      },
      {
        "name": "genes",
        "type": "string[]"
      },
      {
        "name": "statistics",
        "type": "string[]"
      },
      {
        "name": "values",
        "type": "Matrix<Float64Array>"
      },
      {
        "name": "priorVariance",
        "type": "number"
      },
      {
        "name": "priorDegrees",
        "type": "number | null"
      },
      {
        "name": "fromExpression",
        "type": "boolean"
      },
      {
        "name": "minEffect",
        "type": "number"
      },
      {
        "name": "pairs",
        "type": "number"
      },
      {
        "name": "covariates",
        "type": "string[]"
      },
      {
        "name": "weighted",
        "type": "boolean"
      },
      {
        "name": "shuffled",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "markovClusters": {
    "summary": "Clusters a graph by the flow of a random walk.",
    "analysis": false,
    "inputs": [
      {
        "name": "nodes",
        "type": "number",
        "required": true
      },
      {
        "name": "from",
        "type": "number[]",
        "required": false
      },
      {
        "name": "to",
        "type": "number[]",
        "required": false
      },
      {
        "name": "weights",
        "type": "number[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "inflation",
        "label": "Inflation",
        "help": "Higher values give more and smaller clusters.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1.1,
        "maximum": 30
      },
      {
        "name": "breadth",
        "label": "Breadth",
        "help": "How many destinations each node's flow keeps; fewer is faster.",
        "type": "integer",
        "nullable": false,
        "default": 1100,
        "minimum": 10,
        "maximum": 100000,
        "advanced": true
      },
      {
        "name": "connected",
        "label": "Connected clusters",
        "help": "Splits any cluster whose nodes are not joined within it.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "clusters",
        "type": "number[][]"
      },
      {
        "name": "rounds",
        "type": "number"
      },
      {
        "name": "converged",
        "type": "boolean"
      }
    ]
  },
  "markovSteps": {
    "summary": "Records every step of the Markov clustering of a small graph.",
    "analysis": false,
    "inputs": [
      {
        "name": "nodes",
        "type": "number",
        "required": true
      },
      {
        "name": "from",
        "type": "number[]",
        "required": false
      },
      {
        "name": "to",
        "type": "number[]",
        "required": false
      },
      {
        "name": "weights",
        "type": "number[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "inflation",
        "label": "Inflation",
        "help": "Higher values give more and smaller clusters.",
        "type": "number",
        "nullable": false,
        "default": 2,
        "minimum": 1.1,
        "maximum": 30
      },
      {
        "name": "breadth",
        "label": "Breadth",
        "help": "How many destinations each node's flow keeps; fewer is faster.",
        "type": "integer",
        "nullable": false,
        "default": 1100,
        "minimum": 10,
        "maximum": 100000,
        "advanced": true
      },
      {
        "name": "connected",
        "label": "Connected clusters",
        "help": "Splits any cluster whose nodes are not joined within it.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "flows",
        "type": "Matrix<Float32Array>[]"
      },
      {
        "name": "clusters",
        "type": "number[][]"
      },
      {
        "name": "converged",
        "type": "boolean"
      }
    ]
  },
  "merge": {
    "summary": "Merges cohorts on the genes they share.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohorts",
        "type": "Handle<'Cohort'>[]",
        "required": false
      },
      {
        "name": "labels",
        "type": "string[]",
        "required": false
      },
      {
        "name": "directory",
        "type": "Handle<'GeneDirectory'>",
        "required": false
      },
      {
        "name": "probeMap",
        "type": "Handle<'Table'>",
        "required": false
      },
      {
        "name": "ownProbeMaps",
        "type": "(Handle<'Table'> | null)[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "log",
        "label": "Take logarithms",
        "help": "Converts counts to log-CPM and linear values to log2; never done twice.",
        "type": "boolean",
        "nullable": false,
        "default": true
      },
      {
        "name": "counts",
        "label": "Counts",
        "help": "TMM drops genes with few reads and allows for composition; CPM only divides by each total.",
        "type": "choice",
        "nullable": false,
        "default": "tmm",
        "choices": [
          "tmm",
          "cpm"
        ],
        "advanced": true
      },
      {
        "name": "smallestGroup",
        "label": "Smallest group",
        "help": "Keeps the genes that are expressed in a group of so many samples; 0 keeps all. By default 3 to 10, by the cohort's size.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true,
        "when": {
          "option": "counts",
          "values": [
            "tmm"
          ]
        }
      },
      {
        "name": "normals",
        "label": "Normal samples",
        "help": "Whether samples that a TCGA or TARGET barcode marks as normal tissue are analysed with the tumours.",
        "type": "choice",
        "nullable": false,
        "default": "set-aside",
        "choices": [
          "set-aside",
          "keep"
        ],
        "advanced": true
      },
      {
        "name": "batchCorrection",
        "label": "Batch correction",
        "help": "Centres each batch on its medians, or applies ComBat. By default it is ComBat if a batch is named, and for merged files follows from how they differ.",
        "type": "choice",
        "nullable": false,
        "default": "auto",
        "choices": [
          "auto",
          "none",
          "centre",
          "combat"
        ]
      },
      {
        "name": "batch",
        "label": "Batch",
        "help": "The column of batches to correct for; for merged files, the file by default.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true,
        "when": {
          "option": "batchCorrection",
          "values": [
            "auto",
            "centre",
            "combat"
          ]
        }
      },
      {
        "name": "protect",
        "label": "Protect",
        "help": "Columns whose effects ComBat must keep, such as the subtype.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true,
        "when": {
          "option": "batchCorrection",
          "values": [
            "combat"
          ]
        }
      },
      {
        "name": "quantiles",
        "label": "Quantile normalise",
        "help": "Gives every sample the same distribution of values.",
        "type": "boolean",
        "nullable": false,
        "default": false
      },
      {
        "name": "centreGenes",
        "label": "Centre genes",
        "help": "Subtracts each gene's mean or median, or makes z-scores.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "none",
          "mean",
          "median",
          "z-score"
        ]
      },
      {
        "name": "within",
        "label": "Centre within",
        "help": "Centres each cohort or batch of this column on its own.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true,
        "when": {
          "option": "centreGenes",
          "values": [
            "mean",
            "median",
            "z-score"
          ]
        }
      },
      {
        "name": "keepTopGenes",
        "label": "Most variable genes",
        "help": "Keeps only so many genes.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1
      },
      {
        "name": "dropVarianceBelow",
        "label": "Least variance",
        "help": "Drops the genes that vary less than this.",
        "type": "number",
        "nullable": false,
        "default": 0,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "dropMissingAbove",
        "label": "Most missing",
        "help": "Drops the genes missing in more than this share of samples.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "impute",
        "label": "Fill missing values",
        "help": "Replaces each by the gene's median.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "subsetBy",
        "label": "Keep samples by",
        "help": "The clinical column that picks the samples to keep.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "subsetLevels",
        "label": "Levels to keep",
        "help": "The values of that column to keep; by default any but missing.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "probes",
        "label": "Probes of one gene",
        "help": "How a probe map turns several probes into one gene.",
        "type": "choice",
        "nullable": false,
        "default": "highest-variance",
        "choices": [
          "highest-variance",
          "correlated-median"
        ],
        "advanced": true
      },
      {
        "name": "probeCorrelation",
        "label": "Probe correlation",
        "help": "The Spearman correlation at which probes agree.",
        "type": "number",
        "nullable": false,
        "default": 0.8,
        "minimum": 0,
        "maximum": 1,
        "advanced": true,
        "when": {
          "option": "probes",
          "values": [
            "correlated-median"
          ]
        }
      },
      {
        "name": "keepIds",
        "label": "Keep gene ids",
        "help": "Shows Ensembl and Entrez ids as they are, not as symbols.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "currentSymbols",
        "label": "Rename to current symbols",
        "help": "Replaces Ensembl ids, Entrez ids and retired symbols.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "tableCohorts",
        "label": "Cohort of each table",
        "help": "Where merged files share sample names: for each clinical table in order, the expression file that it describes, or all.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "methylation": {
    "summary": "Compares each group's methylation with the rest, by gene region.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "methylation",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "manifest",
        "type": "Handle<'Table'>",
        "required": false
      },
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": false
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Group by",
        "help": "A clinical column whose values are the groups.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      }
    ],
    "result": [
      {
        "name": "groups",
        "type": "GroupMethylation[]"
      },
      {
        "name": "samples",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "nameGroups": {
    "summary": "Names each group after the biology of its first genes, and gives the evidence.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "hallmarkSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "positionalSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "cellMarkers",
        "type": "Handle<'GeneSets'>",
        "required": false
      }
    ],
    "options": [],
    "result": [
      {
        "name": "names",
        "type": "Naming[]"
      }
    ]
  },
  "nearestTemplate": {
    "summary": "Calls subtypes from lists of marker genes, one gene set for each class.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "fdr",
        "label": "False discovery rate",
        "help": "A sample that is no nearer to a template than random genes are gets no call.",
        "type": "number",
        "nullable": false,
        "default": 0.05,
        "minimum": 0,
        "maximum": 1
      },
      {
        "name": "draws",
        "label": "Random draws",
        "help": "How many random sets of genes each sample is compared with.",
        "type": "integer",
        "nullable": false,
        "default": 1000,
        "minimum": 100,
        "maximum": 100000,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "nearest",
        "type": "string[]"
      },
      {
        "name": "calls",
        "type": "(string | null)[]"
      },
      {
        "name": "p",
        "type": "number[]"
      },
      {
        "name": "q",
        "type": "number[]"
      },
      {
        "name": "classes",
        "type": "string[]"
      },
      {
        "name": "similarities",
        "type": "number[][]"
      },
      {
        "name": "groups",
        "type": "TemplateClass[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "partitionStability": {
    "summary": "Finds how often each class of the best partition recurs when samples are left out.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "resamples",
        "label": "Resamples",
        "help": "How often to repeat the analysis with a fifth of the samples left out.",
        "type": "integer",
        "nullable": false,
        "default": 20,
        "minimum": 5,
        "maximum": 1000
      },
      {
        "name": "overlap",
        "label": "Overlap needed",
        "help": "The Jaccard index of samples at which a finding counts as found again.",
        "type": "number",
        "nullable": false,
        "default": 0.7,
        "minimum": 0.1,
        "maximum": 1
      },
      {
        "name": "wholeSearch",
        "label": "Whole searches",
        "help": "Repeats the whole analysis in each resample, even where the method has a lighter search for that.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "clusters",
        "label": "Classes",
        "help": "How many classes to make. By default the data decide, and may give none.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 2,
        "maximum": 30
      },
      {
        "name": "setAside",
        "label": "Set aside",
        "help": "Variables whose effect is removed first, such as a batch or a finding's score.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "findings",
        "type": "StableFinding[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "membership",
        "type": "Matrix<Float32Array>"
      },
      {
        "name": "resamples",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "partitions": {
    "summary": "Gives each sample one label, in up to three distinct ways, if the cohort has classes.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      },
      {
        "name": "hallmarkSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "positionalSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "cellMarkers",
        "type": "Handle<'GeneSets'>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "clusters",
        "label": "Classes",
        "help": "How many classes to make. By default the data decide, and may give none.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 2,
        "maximum": 30
      },
      {
        "name": "setAside",
        "label": "Set aside",
        "help": "Variables whose effect is removed first, such as a batch or a finding's score.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "partitions",
        "type": "Partition[]"
      },
      {
        "name": "groups",
        "type": "PartitionClass[]"
      },
      {
        "name": "tried",
        "type": "PartitionEvidence[]"
      },
      {
        "name": "setAside",
        "type": "string[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "pca": {
    "summary": "Finds the principal components, and the clinical columns that they follow.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "top",
        "label": "Most variable genes",
        "help": "How many genes the principal components are made from.",
        "type": "integer",
        "nullable": false,
        "default": 2000,
        "minimum": 2
      },
      {
        "name": "components",
        "label": "Components",
        "help": "How many principal components to find.",
        "type": "integer",
        "nullable": false,
        "default": 10,
        "minimum": 1,
        "maximum": 50
      }
    ],
    "result": [
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "genesUsed",
        "type": "number"
      },
      {
        "name": "components",
        "type": "PrincipalComponent[]"
      },
      {
        "name": "scores",
        "type": "Matrix<Float64Array>"
      },
      {
        "name": "residuals",
        "type": "number[]"
      },
      {
        "name": "effects",
        "type": "ColumnEffect[]"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "poolGeneSets": {
    "summary": "Puts collections of gene sets together.",
    "analysis": false,
    "inputs": [
      {
        "name": "collections",
        "type": "Handle<'GeneSets'>[]",
        "required": false
      }
    ],
    "options": [],
    "result": [
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'>"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "prepare": {
    "summary": "Transforms, filters and centres a cohort.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "directory",
        "type": "Handle<'GeneDirectory'>",
        "required": false
      },
      {
        "name": "probeMap",
        "type": "Handle<'Table'>",
        "required": false
      },
      {
        "name": "geneList",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "sampleList",
        "type": "Handle<'Table'>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "log",
        "label": "Take logarithms",
        "help": "Converts counts to log-CPM and linear values to log2; never done twice.",
        "type": "boolean",
        "nullable": false,
        "default": true
      },
      {
        "name": "counts",
        "label": "Counts",
        "help": "TMM drops genes with few reads and allows for composition; CPM only divides by each total.",
        "type": "choice",
        "nullable": false,
        "default": "tmm",
        "choices": [
          "tmm",
          "cpm"
        ],
        "advanced": true
      },
      {
        "name": "smallestGroup",
        "label": "Smallest group",
        "help": "Keeps the genes that are expressed in a group of so many samples; 0 keeps all. By default 3 to 10, by the cohort's size.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true,
        "when": {
          "option": "counts",
          "values": [
            "tmm"
          ]
        }
      },
      {
        "name": "normals",
        "label": "Normal samples",
        "help": "Whether samples that a TCGA or TARGET barcode marks as normal tissue are analysed with the tumours.",
        "type": "choice",
        "nullable": false,
        "default": "set-aside",
        "choices": [
          "set-aside",
          "keep"
        ],
        "advanced": true
      },
      {
        "name": "batchCorrection",
        "label": "Batch correction",
        "help": "Centres each batch on its medians, or applies ComBat. By default it is ComBat if a batch is named, and for merged files follows from how they differ.",
        "type": "choice",
        "nullable": false,
        "default": "auto",
        "choices": [
          "auto",
          "none",
          "centre",
          "combat"
        ]
      },
      {
        "name": "batch",
        "label": "Batch",
        "help": "The column of batches to correct for; for merged files, the file by default.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true,
        "when": {
          "option": "batchCorrection",
          "values": [
            "auto",
            "centre",
            "combat"
          ]
        }
      },
      {
        "name": "protect",
        "label": "Protect",
        "help": "Columns whose effects ComBat must keep, such as the subtype.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true,
        "when": {
          "option": "batchCorrection",
          "values": [
            "combat"
          ]
        }
      },
      {
        "name": "quantiles",
        "label": "Quantile normalise",
        "help": "Gives every sample the same distribution of values.",
        "type": "boolean",
        "nullable": false,
        "default": false
      },
      {
        "name": "centreGenes",
        "label": "Centre genes",
        "help": "Subtracts each gene's mean or median, or makes z-scores.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "none",
          "mean",
          "median",
          "z-score"
        ]
      },
      {
        "name": "within",
        "label": "Centre within",
        "help": "Centres each cohort or batch of this column on its own.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true,
        "when": {
          "option": "centreGenes",
          "values": [
            "mean",
            "median",
            "z-score"
          ]
        }
      },
      {
        "name": "keepTopGenes",
        "label": "Most variable genes",
        "help": "Keeps only so many genes.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1
      },
      {
        "name": "dropVarianceBelow",
        "label": "Least variance",
        "help": "Drops the genes that vary less than this.",
        "type": "number",
        "nullable": false,
        "default": 0,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "dropMissingAbove",
        "label": "Most missing",
        "help": "Drops the genes missing in more than this share of samples.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "impute",
        "label": "Fill missing values",
        "help": "Replaces each by the gene's median.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "subsetBy",
        "label": "Keep samples by",
        "help": "The clinical column that picks the samples to keep.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "subsetLevels",
        "label": "Levels to keep",
        "help": "The values of that column to keep; by default any but missing.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "probes",
        "label": "Probes of one gene",
        "help": "How a probe map turns several probes into one gene.",
        "type": "choice",
        "nullable": false,
        "default": "highest-variance",
        "choices": [
          "highest-variance",
          "correlated-median"
        ],
        "advanced": true
      },
      {
        "name": "probeCorrelation",
        "label": "Probe correlation",
        "help": "The Spearman correlation at which probes agree.",
        "type": "number",
        "nullable": false,
        "default": 0.8,
        "minimum": 0,
        "maximum": 1,
        "advanced": true,
        "when": {
          "option": "probes",
          "values": [
            "correlated-median"
          ]
        }
      },
      {
        "name": "keepIds",
        "label": "Keep gene ids",
        "help": "Shows Ensembl and Entrez ids as they are, not as symbols.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "currentSymbols",
        "label": "Rename to current symbols",
        "help": "Replaces Ensembl ids, Entrez ids and retired symbols.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "tableCohorts",
        "label": "Cohort of each table",
        "help": "Where merged files share sample names: for each clinical table in order, the expression file that it describes, or all.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>"
      },
      {
        "name": "clinical",
        "type": "Handle<'Table'>"
      },
      {
        "name": "scale",
        "type": "Scale"
      },
      {
        "name": "geneCount",
        "type": "number"
      },
      {
        "name": "sampleCount",
        "type": "number"
      },
      {
        "name": "normalsSetAside",
        "type": "string[]"
      },
      {
        "name": "correction",
        "type": "Correction | null"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "quality": {
    "summary": "Checks the samples: distributions, missing values, outliers and batch effects.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "top",
        "label": "Most variable genes",
        "help": "How many genes the principal components are made from.",
        "type": "integer",
        "nullable": false,
        "default": 2000,
        "minimum": 2
      },
      {
        "name": "components",
        "label": "Components",
        "help": "How many principal components to find.",
        "type": "integer",
        "nullable": false,
        "default": 10,
        "minimum": 1,
        "maximum": 50
      },
      {
        "name": "outlierLimit",
        "label": "Outlier limit",
        "help": "How many robust standard deviations make a sample unusual.",
        "type": "number",
        "nullable": false,
        "default": 5,
        "minimum": 2
      }
    ],
    "result": [
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "genes",
        "type": "number"
      },
      {
        "name": "percentiles",
        "type": "Matrix<Float32Array>"
      },
      {
        "name": "missing",
        "type": "number[]"
      },
      {
        "name": "genesWithMissing",
        "type": "number"
      },
      {
        "name": "constantGenes",
        "type": "number"
      },
      {
        "name": "outliers",
        "type": "Outlier[]"
      },
      {
        "name": "duplicates",
        "type": "Duplicate[]"
      },
      {
        "name": "repeatedPatients",
        "type": "string[]"
      },
      {
        "name": "normalsSetAside",
        "type": "string[]"
      },
      {
        "name": "pca",
        "type": "CohortComponents"
      },
      {
        "name": "correction",
        "type": "Correction | null"
      },
      {
        "name": "beforeCorrection",
        "type": "CohortComponents | null"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "read": {
    "summary": "Reads a matrix, a table or gene sets.",
    "analysis": false,
    "inputs": [
      {
        "name": "name",
        "type": "string",
        "required": true
      },
      {
        "name": "text",
        "type": "string",
        "required": true
      },
      {
        "name": "directory",
        "type": "Handle<'GeneDirectory'>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "as",
        "label": "Read as",
        "help": "Whether the file is a matrix of numbers, a table or gene sets.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "matrix",
          "table",
          "gene-sets"
        ],
        "advanced": true
      },
      {
        "name": "orientation",
        "label": "Orientation",
        "help": "Whether a row of a matrix is a gene, a sample or one value.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "genes-in-rows",
          "samples-in-rows",
          "long"
        ]
      },
      {
        "name": "scale",
        "label": "Scale",
        "help": "What the numbers of a matrix are; log is to base 2.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "counts",
          "linear",
          "log",
          "z-score",
          "log10",
          "ln"
        ]
      },
      {
        "name": "measure",
        "label": "Measure",
        "help": "Which to read, where a sample has several, such as counts and TPM.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "straySamples",
        "label": "Odd samples",
        "help": "What to do with columns that are unlike the samples.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "set-aside",
          "keep",
          "keep-all"
        ],
        "advanced": true
      },
      {
        "name": "strayGenes",
        "label": "Odd genes",
        "help": "What to do with rows that are unlike the genes.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "set-aside",
          "keep",
          "keep-all"
        ],
        "advanced": true
      },
      {
        "name": "classOrder",
        "label": "Order of classes",
        "help": "Whether a CLS file's first class is label 0, or the first label.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "number",
          "appearance"
        ],
        "advanced": true
      },
      {
        "name": "member",
        "label": "File in the archive",
        "help": "The file to read from an archive or folder.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "alterationGenes",
        "label": "Also these genes",
        "help": "Further genes to take from a large file of mutations or copy-number calls.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "idColumn",
        "label": "Identifier column",
        "help": "The column that names each row.",
        "type": "text",
        "nullable": true,
        "default": null
      },
      {
        "name": "annotationColumns",
        "label": "Annotation columns",
        "help": "Columns of a matrix that are not samples.",
        "type": "texts",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "headerRow",
        "label": "Header line",
        "help": "The line that holds the column names; 0 if there is none.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "separator",
        "label": "Separator",
        "help": "What stands between the cells of a row.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "tab",
          "comma",
          "semicolon",
          "bar",
          "space"
        ],
        "advanced": true
      },
      {
        "name": "decimalMark",
        "label": "Decimal mark",
        "help": "What stands before the decimals of a number.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "point",
          "comma"
        ],
        "advanced": true
      },
      {
        "name": "sheet",
        "label": "Sheet",
        "help": "The sheet of an Excel workbook; by default the largest.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "asWritten",
        "label": "As written",
        "help": "Keeps the numbers and probes of a matrix that will not be prepared.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "glance",
        "label": "Glance",
        "help": "Only says what the file is, from its first lines.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "name",
        "type": "string"
      },
      {
        "name": "kind",
        "type": "Content"
      },
      {
        "name": "format",
        "type": "FileFormat"
      },
      {
        "name": "role",
        "type": "FileRole"
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'> | null"
      },
      {
        "name": "table",
        "type": "Handle<'Table'> | null"
      },
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'> | null"
      },
      {
        "name": "probeMap",
        "type": "Handle<'Table'> | null"
      },
      {
        "name": "directory",
        "type": "Handle<'GeneDirectory'> | null"
      },
      {
        "name": "rows",
        "type": "number"
      },
      {
        "name": "columns",
        "type": "number"
      },
      {
        "name": "preview",
        "type": "string[][]"
      },
      {
        "name": "used",
        "type": "ReadOptions"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "relate": {
    "summary": "Sets two variables against each other, with the test that fits them.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "x",
        "label": "One variable",
        "help": "A column, a gene, a signature or a score.",
        "type": "text",
        "nullable": false,
        "default": "",
        "column": true
      },
      {
        "name": "y",
        "label": "Against",
        "help": "Any other variable.",
        "type": "text",
        "nullable": false,
        "default": "",
        "column": true
      }
    ],
    "result": [
      {
        "name": "test",
        "type": "RelationTest"
      },
      {
        "name": "n",
        "type": "number"
      },
      {
        "name": "pearson",
        "type": "number | null"
      },
      {
        "name": "boxes",
        "type": "NumberSummary[]"
      },
      {
        "name": "counts",
        "type": "number[][]"
      },
      {
        "name": "x",
        "type": "Variable"
      },
      {
        "name": "y",
        "type": "Variable"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "response": {
    "summary": "Tests groups or a variable against a response, by logistic regression.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "response",
        "label": "Response",
        "help": "The column that says whether each patient responded.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "responseValues",
        "label": "Values meaning a response",
        "help": "By default yes, 1, responder, CR, PR, pCR and the like.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "by",
        "label": "Variable",
        "help": "The variable to test, in place of groups: a column, a gene, a signature or a score.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "covariates",
        "label": "Covariates",
        "help": "Variables to adjust for; numbers count as measurements.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "categories",
        "label": "As categories",
        "help": "Covariates whose numbers are codes, such as grade.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "interactions",
        "label": "Subgroups by",
        "help": "Tests whether the effect depends on these, such as a treatment.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "cut",
        "label": "Cut",
        "help": "Turns the tested number into groups; it stays a number if left out.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "median",
          "tertiles",
          "quartiles",
          "best"
        ],
        "advanced": true
      },
      {
        "name": "cutAt",
        "label": "Cut at",
        "help": "Values at which to cut the tested number.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "references",
        "label": "Reference levels",
        "help": "Levels to compare with, such as ER=pos; the first by default.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "confidence",
        "label": "Confidence level",
        "help": "The level of all intervals.",
        "type": "number",
        "nullable": false,
        "default": 0.95,
        "minimum": 0.5,
        "maximum": 0.9999,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "added",
        "type": "AddedValue"
      },
      {
        "name": "variables",
        "type": "LogisticVariable[]"
      },
      {
        "name": "likelihoodRatio",
        "type": "ChiSquaredTest"
      },
      {
        "name": "concordance",
        "type": "number"
      },
      {
        "name": "roc",
        "type": "RocCurve | null"
      },
      {
        "name": "interactions",
        "type": "Interaction[]"
      },
      {
        "name": "random",
        "type": "RandomSignatures | null"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "response",
        "type": "ResponseCoding"
      },
      {
        "name": "n",
        "type": "number"
      },
      {
        "name": "events",
        "type": "number"
      },
      {
        "name": "confidence",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "risk": {
    "summary": "Builds a lasso model of survival or a response, and judges it on patients left out.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "among",
        "label": "Among",
        "help": "The genes, or the activities and scores of other analyses; the latter if any are given.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "genes",
          "variables"
        ]
      },
      {
        "name": "only",
        "label": "Only these",
        "help": "Names of the genes or variables to use, between commas; all by default.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "covariates",
        "label": "Covariates",
        "help": "Variables to adjust for; numbers count as measurements.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "categories",
        "label": "As categories",
        "help": "Covariates whose numbers are codes, such as grade.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "time",
        "label": "Time",
        "help": "The column of follow-up times, or of dates; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "event",
        "label": "Event",
        "help": "The column that says whether the event was seen; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "eventValues",
        "label": "Values meaning an event",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "censoredValues",
        "label": "Values meaning censored",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "lastContact",
        "label": "Last contact",
        "help": "The column of censored patients' times, where the time column has those of events only.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "startDate",
        "label": "Start date",
        "help": "Where times are dates, the column of dates at which follow-up began.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "dateOrder",
        "label": "Order in dates",
        "help": "Needed only where no date shows whether the day or the month comes first.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "day-first",
          "month-first"
        ],
        "advanced": true
      },
      {
        "name": "allowMissingTimes",
        "label": "Allow missing times",
        "help": "Goes on although times are missing mostly for one status, which biases the result.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "confidence",
        "label": "Confidence level",
        "help": "The level of all intervals.",
        "type": "number",
        "nullable": false,
        "default": 0.95,
        "minimum": 0.5,
        "maximum": 0.9999,
        "advanced": true
      },
      {
        "name": "response",
        "label": "Response",
        "help": "The column that says whether each patient responded.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "responseValues",
        "label": "Values meaning a response",
        "help": "By default yes, 1, responder, CR, PR, pCR and the like.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "alpha",
        "label": "Lasso share",
        "help": "1 is the lasso; less mixes in ridge, which keeps correlated genes together.",
        "type": "number",
        "nullable": false,
        "default": 1,
        "minimum": 0.05,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "folds",
        "label": "Folds",
        "help": "Of both cross-validations: the one that judges, and the one that picks the penalty.",
        "type": "integer",
        "nullable": false,
        "default": 5,
        "minimum": 3,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "concordance",
        "type": "number"
      },
      {
        "name": "baselineConcordance",
        "type": "number | null"
      },
      {
        "name": "foldConcordances",
        "type": "number[]"
      },
      {
        "name": "genes",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "scores",
        "type": "number[]"
      },
      {
        "name": "folds",
        "type": "number[]"
      },
      {
        "name": "innerFolds",
        "type": "number[][]"
      },
      {
        "name": "thirds",
        "type": "RiskGroup[]"
      },
      {
        "name": "path",
        "type": "RiskPath"
      },
      {
        "name": "model",
        "type": "RiskModel"
      },
      {
        "name": "file",
        "type": "string"
      },
      {
        "name": "among",
        "type": "FeatureSource"
      },
      {
        "name": "candidates",
        "type": "number"
      },
      {
        "name": "endpoint",
        "type": "Endpoint | null"
      },
      {
        "name": "response",
        "type": "ResponseCoding | null"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "samplePath": {
    "summary": "Decomposes one sample of a cohort, with its whole path.",
    "analysis": false,
    "inputs": [
      {
        "name": "sources",
        "type": "DecomposeInputs",
        "required": true
      },
      {
        "name": "sample",
        "type": "string",
        "required": true
      }
    ],
    "options": [
      {
        "name": "variant",
        "label": "Variant",
        "help": "U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none negative. Signed: the lasso with either sign.",
        "type": "choice",
        "nullable": false,
        "default": "L",
        "choices": [
          "U",
          "P",
          "S",
          "L",
          "signed"
        ]
      },
      {
        "name": "nonZero",
        "label": "Non-zero weights",
        "help": "Keep at most this many components in each sample.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "lambda",
        "label": "Lambda",
        "help": "The paper's penalty: lambda times the sum of the weights, squared.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1e+100,
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "mu",
        "label": "Mu",
        "help": "The true lasso's penalty: mu times the sum of the weights.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "penaltyRule",
        "label": "Penalty rule",
        "help": "Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise).",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "paper",
          "bic"
        ],
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "normalise",
        "label": "Normalisation",
        "help": "How samples are made comparable with the components; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "none",
          "linear",
          "median",
          "z-score",
          "panel",
          "within-sample"
        ],
        "advanced": true
      },
      {
        "name": "only",
        "label": "Only these components",
        "help": "Names of the components, gene sets or classes to keep.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "topGenes",
        "label": "Genes for each perturbation",
        "help": "How many of each class's most telling genes are used.",
        "type": "integer",
        "nullable": false,
        "default": 70,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "classColumn",
        "label": "Class column",
        "help": "The column of the class table that names the perturbations.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "minGenes",
        "label": "Smallest gene set",
        "help": "Gene sets with fewer genes in the cohort are left out.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "grouping",
        "label": "Groups",
        "help": "By the label that beats chance; or by the weights: in whichever way suits them, by their pattern, by a single non-zero one, by the largest, or one group for each component.",
        "type": "choice",
        "nullable": false,
        "default": "label",
        "choices": [
          "label",
          "weights",
          "pattern",
          "single",
          "largest",
          "component"
        ]
      },
      {
        "name": "units",
        "label": "Units of the reference",
        "help": "Whether a reference of levels is in the cohort's units, which decides how \"other\" is measured; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "shared",
          "different"
        ],
        "advanced": true
      },
      {
        "name": "estimates",
        "label": "Estimate activities or fractions",
        "help": "Without them, groups go by the weights.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "weights",
        "label": "Fit weights",
        "help": "Also fit the variant's weights, which is slow on thousands of sets.",
        "type": "boolean",
        "nullable": false,
        "default": true,
        "advanced": true
      },
      {
        "name": "paths",
        "label": "Whole paths",
        "help": "Also return every knot of every sample's lasso path.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "components",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "activities",
        "type": "Matrix<Float64Array> | null"
      },
      {
        "name": "activityUnit",
        "type": "ActivityUnit | null"
      },
      {
        "name": "purity",
        "type": "number[] | null"
      },
      {
        "name": "fractions",
        "type": "Matrix<Float64Array> | null"
      },
      {
        "name": "other",
        "type": "number[] | null"
      },
      {
        "name": "otherBasis",
        "type": "OtherBasis | null"
      },
      {
        "name": "agreement",
        "type": "number[] | null"
      },
      {
        "name": "alike",
        "type": "string[][]"
      },
      {
        "name": "margins",
        "type": "Matrix<Float32Array> | null"
      },
      {
        "name": "assigned",
        "type": "(string | null)[]"
      },
      {
        "name": "variables",
        "type": "VariableSet[]"
      },
      {
        "name": "genesListed",
        "type": "number[]"
      },
      {
        "name": "genesFound",
        "type": "number[]"
      },
      {
        "name": "weights",
        "type": "Matrix<Float64Array>"
      },
      {
        "name": "explained",
        "type": "number[]"
      },
      {
        "name": "mu",
        "type": "number[]"
      },
      {
        "name": "hallmarks",
        "type": "HallmarkWeights | null"
      },
      {
        "name": "groups",
        "type": "Group[]"
      },
      {
        "name": "paths",
        "type": "LassoPath[]"
      },
      {
        "name": "variant",
        "type": "Variant"
      },
      {
        "name": "penalty",
        "type": "Penalty | null"
      },
      {
        "name": "normalise",
        "type": "Normalisation"
      },
      {
        "name": "grouping",
        "type": "Grouping"
      },
      {
        "name": "genesUsed",
        "type": "number"
      },
      {
        "name": "genesOffered",
        "type": "number"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "sampleTrack": {
    "summary": "Gives each sample's value of a variable.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "name",
        "type": "string",
        "required": true
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "variable",
        "label": "Variable",
        "help": "Takes the place of the name, where that could mean two things.",
        "type": "text",
        "nullable": true,
        "default": null
      }
    ],
    "result": [
      {
        "name": "name",
        "type": "string"
      },
      {
        "name": "levels",
        "type": "string[]"
      },
      {
        "name": "text",
        "type": "string[]"
      },
      {
        "name": "numbers",
        "type": "(number | null)[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "kind",
        "type": "VariableKind"
      }
    ]
  },
  "screen": {
    "summary": "Tests every gene, activity or score against survival or a response.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "among",
        "label": "Among",
        "help": "The genes, or the activities and scores of other analyses; the latter if any are given.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "genes",
          "variables"
        ]
      },
      {
        "name": "only",
        "label": "Only these",
        "help": "Names of the genes or variables to use, between commas; all by default.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "covariates",
        "label": "Covariates",
        "help": "Variables to adjust for; numbers count as measurements.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "categories",
        "label": "As categories",
        "help": "Covariates whose numbers are codes, such as grade.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "time",
        "label": "Time",
        "help": "The column of follow-up times, or of dates; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "event",
        "label": "Event",
        "help": "The column that says whether the event was seen; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "eventValues",
        "label": "Values meaning an event",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "censoredValues",
        "label": "Values meaning censored",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "lastContact",
        "label": "Last contact",
        "help": "The column of censored patients' times, where the time column has those of events only.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "startDate",
        "label": "Start date",
        "help": "Where times are dates, the column of dates at which follow-up began.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "dateOrder",
        "label": "Order in dates",
        "help": "Needed only where no date shows whether the day or the month comes first.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "day-first",
          "month-first"
        ],
        "advanced": true
      },
      {
        "name": "allowMissingTimes",
        "label": "Allow missing times",
        "help": "Goes on although times are missing mostly for one status, which biases the result.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "confidence",
        "label": "Confidence level",
        "help": "The level of all intervals.",
        "type": "number",
        "nullable": false,
        "default": 0.95,
        "minimum": 0.5,
        "maximum": 0.9999,
        "advanced": true
      },
      {
        "name": "response",
        "label": "Response",
        "help": "The column that says whether each patient responded.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "responseValues",
        "label": "Values meaning a response",
        "help": "By default yes, 1, responder, CR, PR, pCR and the like.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "fitted",
        "label": "Fitted in full",
        "help": "How many of the strongest get a ratio and a likelihood-ratio test; the others keep their score test.",
        "type": "integer",
        "nullable": false,
        "default": 500,
        "minimum": 100,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "features",
        "type": "ScreenedFeature[]"
      },
      {
        "name": "among",
        "type": "FeatureSource"
      },
      {
        "name": "discoveries",
        "type": "number"
      },
      {
        "name": "covariates",
        "type": "string[]"
      },
      {
        "name": "endpoint",
        "type": "Endpoint | null"
      },
      {
        "name": "response",
        "type": "ResponseCoding | null"
      },
      {
        "name": "n",
        "type": "number"
      },
      {
        "name": "events",
        "type": "number"
      },
      {
        "name": "confidence",
        "type": "number"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "shuffleGenes": {
    "summary": "Shuffles each gene's values on its own, which destroys every pattern between genes.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>"
      }
    ]
  },
  "simulate": {
    "summary": "Simulates a breast cohort whose structure is known.",
    "analysis": false,
    "inputs": [],
    "options": [
      {
        "name": "samples",
        "label": "Tumours",
        "help": "How many tumours to simulate.",
        "type": "integer",
        "nullable": false,
        "default": 300,
        "minimum": 1,
        "maximum": 100000
      },
      {
        "name": "genes",
        "label": "Genes",
        "help": "How many genes. Past about 2,000 they are named SIM00001 and so on.",
        "type": "integer",
        "nullable": false,
        "default": 2000,
        "minimum": 100,
        "maximum": 100000
      },
      {
        "name": "mix",
        "label": "Subtype mix",
        "help": "The shares of Basal, Her2, LumA, LumB and Normal tumours.",
        "type": "numbers",
        "nullable": false,
        "default": [
          0.18,
          0.12,
          0.38,
          0.24,
          0.08
        ],
        "minimum": 0,
        "maximum": 1000000
      },
      {
        "name": "noise",
        "label": "Noise",
        "help": "The typical standard deviation of a measurement, in log2 units.",
        "type": "number",
        "nullable": false,
        "default": 0.45,
        "minimum": 0,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>"
      },
      {
        "name": "clinical",
        "type": "Handle<'Table'>"
      },
      {
        "name": "methylation",
        "type": "Handle<'Cohort'>"
      },
      {
        "name": "manifest",
        "type": "Handle<'Table'>"
      },
      {
        "name": "perturbations",
        "type": "Handle<'Cohort'>"
      },
      {
        "name": "classes",
        "type": "Handle<'Table'>"
      },
      {
        "name": "centroids",
        "type": "Handle<'Cohort'>"
      },
      {
        "name": "truth",
        "type": "SimulatedTruth"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "simulateFiles": {
    "summary": "Simulates a breast cohort, and gives its parts as tab-separated files.",
    "analysis": false,
    "inputs": [],
    "options": [
      {
        "name": "samples",
        "label": "Tumours",
        "help": "How many tumours to simulate.",
        "type": "integer",
        "nullable": false,
        "default": 300,
        "minimum": 1,
        "maximum": 100000
      },
      {
        "name": "genes",
        "label": "Genes",
        "help": "How many genes. Past about 2,000 they are named SIM00001 and so on.",
        "type": "integer",
        "nullable": false,
        "default": 2000,
        "minimum": 100,
        "maximum": 100000
      },
      {
        "name": "mix",
        "label": "Subtype mix",
        "help": "The shares of Basal, Her2, LumA, LumB and Normal tumours.",
        "type": "numbers",
        "nullable": false,
        "default": [
          0.18,
          0.12,
          0.38,
          0.24,
          0.08
        ],
        "minimum": 0,
        "maximum": 1000000
      },
      {
        "name": "noise",
        "label": "Noise",
        "help": "The typical standard deviation of a measurement, in log2 units.",
        "type": "number",
        "nullable": false,
        "default": 0.45,
        "minimum": 0,
        "maximum": 10,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "files",
        "type": "SimulatedFile[]"
      },
      {
        "name": "truth",
        "type": "SimulatedTruth"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "slice": {
    "summary": "Copies out the values of the named genes and samples that the cohort has; all by default.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "genes",
        "type": "string[]",
        "required": false
      },
      {
        "name": "samples",
        "type": "string[]",
        "required": false
      }
    ],
    "options": [],
    "result": [
      {
        "name": "genes",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "values",
        "type": "Matrix<Float32Array>"
      }
    ]
  },
  "splitByGenes": {
    "summary": "Makes a group for each gene, of the samples above its median.",
    "analysis": false,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "genes",
        "type": "string[]",
        "required": false
      }
    ],
    "options": [],
    "result": [
      {
        "name": "groups",
        "type": "Group[]"
      }
    ]
  },
  "subtypeCapture": {
    "summary": "Scores from 0 to 1 how well groups recover the classes of a clinical column.",
    "analysis": false,
    "inputs": [
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Known classes",
        "help": "The clinical column that holds the subtypes to recover.",
        "type": "text",
        "nullable": false,
        "default": "",
        "column": true
      },
      {
        "name": "merge",
        "label": "Count as one",
        "help": "Classes to treat as one, such as LumA and LumB.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "score",
        "type": "number"
      },
      {
        "name": "classes",
        "type": "CapturedClass[]"
      },
      {
        "name": "overlaps",
        "type": "number[][]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "subtypes": {
    "summary": "Calls each sample's subtype by its nearest centroid.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "centroids",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "centres",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "training",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "labels",
        "type": "Handle<'Table'>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "centring",
        "label": "Centring",
        "help": "What each gene is measured from; auto corrects for the cohort's mix and asks about a one-sided one.",
        "type": "choice",
        "nullable": false,
        "default": "auto",
        "choices": [
          "auto",
          "median",
          "mean",
          "none",
          "er-balanced"
        ]
      },
      {
        "name": "label",
        "label": "Train on",
        "help": "With no centroid file: the column of known classes to train centroids on.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "er",
        "label": "ER status",
        "help": "The column that shows whether the cohort is one-sided, or balances the centring; found by its name if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "minCorrelation",
        "label": "Least correlation",
        "help": "A sample whose best correlation is lower gets no call.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": -1,
        "maximum": 1,
        "advanced": true
      },
      {
        "name": "genesPerClass",
        "label": "Genes for each class",
        "help": "In training, how many of each class's most telling genes are kept.",
        "type": "integer",
        "nullable": false,
        "default": 50,
        "minimum": 4,
        "maximum": 2000,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "calls",
        "type": "(string | null)[]"
      },
      {
        "name": "runnersUp",
        "type": "(string | null)[]"
      },
      {
        "name": "margins",
        "type": "(number | null)[]"
      },
      {
        "name": "classes",
        "type": "string[]"
      },
      {
        "name": "correlations",
        "type": "(number | null)[][]"
      },
      {
        "name": "groups",
        "type": "Group[]"
      },
      {
        "name": "centring",
        "type": "CentringUsed"
      },
      {
        "name": "trained",
        "type": "boolean"
      },
      {
        "name": "genes",
        "type": "string[]"
      },
      {
        "name": "centres",
        "type": "number[]"
      },
      {
        "name": "spreads",
        "type": "number[]"
      },
      {
        "name": "centroids",
        "type": "number[][]"
      },
      {
        "name": "missingGenes",
        "type": "string[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "survival": {
    "summary": "Compares survival between groups, or along a gene or other variable.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "groups",
        "type": "Group[]",
        "required": false
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      }
    ],
    "options": [
      {
        "name": "by",
        "label": "Variable",
        "help": "What makes the groups: a column, a gene, a signature or a score.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "cut",
        "label": "Cut",
        "help": "Where a number is cut into groups. The best cut gets a p-value corrected for the search.",
        "type": "choice",
        "nullable": false,
        "default": "median",
        "choices": [
          "median",
          "tertiles",
          "quartiles",
          "best"
        ]
      },
      {
        "name": "cutAt",
        "label": "Cut at",
        "help": "Values at which to cut a number instead.",
        "type": "numbers",
        "nullable": false,
        "default": []
      },
      {
        "name": "time",
        "label": "Time",
        "help": "The column of follow-up times, or of dates; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "event",
        "label": "Event",
        "help": "The column that says whether the event was seen; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "eventValues",
        "label": "Values meaning an event",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "censoredValues",
        "label": "Values meaning censored",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "lastContact",
        "label": "Last contact",
        "help": "The column of censored patients' times, where the time column has those of events only.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "startDate",
        "label": "Start date",
        "help": "Where times are dates, the column of dates at which follow-up began.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "dateOrder",
        "label": "Order in dates",
        "help": "Needed only where no date shows whether the day or the month comes first.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "day-first",
          "month-first"
        ],
        "advanced": true
      },
      {
        "name": "allowMissingTimes",
        "label": "Allow missing times",
        "help": "Goes on although times are missing mostly for one status, which biases the result.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "confidence",
        "label": "Confidence level",
        "help": "The level of all intervals.",
        "type": "number",
        "nullable": false,
        "default": 0.95,
        "minimum": 0.5,
        "maximum": 0.9999,
        "advanced": true
      },
      {
        "name": "focus",
        "label": "One group",
        "help": "Draws only this group against the rest.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "at",
        "label": "Survival at",
        "help": "Times at which to report survival.",
        "type": "numbers",
        "nullable": false,
        "default": [],
        "minimum": 0,
        "advanced": true
      },
      {
        "name": "atUnit",
        "label": "Unit of those times",
        "help": "That of the time column if left out.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "days",
          "weeks",
          "months",
          "years"
        ],
        "advanced": true
      },
      {
        "name": "test",
        "label": "Log-rank p",
        "help": "By permutation where a group expects few events, or always from chi-squared.",
        "type": "choice",
        "nullable": false,
        "default": "auto",
        "choices": [
          "auto",
          "chi-squared"
        ],
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "variable",
        "type": "string | null"
      },
      {
        "name": "trend",
        "type": "SurvivalTrend | null"
      },
      {
        "name": "cuts",
        "type": "number[]"
      },
      {
        "name": "bestCut",
        "type": "BestCut | null"
      },
      {
        "name": "random",
        "type": "RandomSignatures | null"
      },
      {
        "name": "logRank",
        "type": "LogRankTest | null"
      },
      {
        "name": "groups",
        "type": "GroupSurvival[]"
      },
      {
        "name": "overlapping",
        "type": "boolean"
      },
      {
        "name": "endpoint",
        "type": "Endpoint"
      },
      {
        "name": "eventValues",
        "type": "EventValue[]"
      },
      {
        "name": "n",
        "type": "number"
      },
      {
        "name": "events",
        "type": "number"
      },
      {
        "name": "confidence",
        "type": "number"
      },
      {
        "name": "endpoints",
        "type": "EndpointSummary[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "validateRisk": {
    "summary": "Tests a saved risk model on another cohort.",
    "analysis": true,
    "inputs": [
      {
        "name": "clinical",
        "type": "Handle<'Table'>",
        "required": true
      },
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "variables",
        "type": "VariableSet[]",
        "required": false
      },
      {
        "name": "model",
        "type": "string",
        "required": true
      }
    ],
    "options": [
      {
        "name": "covariates",
        "label": "Covariates",
        "help": "Variables to adjust for; numbers count as measurements.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "categories",
        "label": "As categories",
        "help": "Covariates whose numbers are codes, such as grade.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "column": true
      },
      {
        "name": "time",
        "label": "Time",
        "help": "The column of follow-up times, or of dates; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "event",
        "label": "Event",
        "help": "The column that says whether the event was seen; found from the table if left out.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "eventValues",
        "label": "Values meaning an event",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "censoredValues",
        "label": "Values meaning censored",
        "help": "Needed only where the event column is not understood.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "lastContact",
        "label": "Last contact",
        "help": "The column of censored patients' times, where the time column has those of events only.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "startDate",
        "label": "Start date",
        "help": "Where times are dates, the column of dates at which follow-up began.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true,
        "column": true
      },
      {
        "name": "dateOrder",
        "label": "Order in dates",
        "help": "Needed only where no date shows whether the day or the month comes first.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "day-first",
          "month-first"
        ],
        "advanced": true
      },
      {
        "name": "allowMissingTimes",
        "label": "Allow missing times",
        "help": "Goes on although times are missing mostly for one status, which biases the result.",
        "type": "boolean",
        "nullable": false,
        "default": false,
        "advanced": true
      },
      {
        "name": "confidence",
        "label": "Confidence level",
        "help": "The level of all intervals.",
        "type": "number",
        "nullable": false,
        "default": 0.95,
        "minimum": 0.5,
        "maximum": 0.9999,
        "advanced": true
      },
      {
        "name": "response",
        "label": "Response",
        "help": "The column that says whether each patient responded.",
        "type": "text",
        "nullable": true,
        "default": null,
        "column": true
      },
      {
        "name": "responseValues",
        "label": "Values meaning a response",
        "help": "By default yes, 1, responder, CR, PR, pCR and the like.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "concordance",
        "type": "number"
      },
      {
        "name": "cox",
        "type": "CoxResult | null"
      },
      {
        "name": "response",
        "type": "ResponseResult | null"
      },
      {
        "name": "termsFound",
        "type": "number"
      },
      {
        "name": "termsMissing",
        "type": "string[]"
      },
      {
        "name": "coverage",
        "type": "number"
      },
      {
        "name": "variables",
        "type": "VariableSet[]"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  },
  "weightStability": {
    "summary": "Gives each weight a selection frequency and an interval, by resampling genes.",
    "analysis": true,
    "inputs": [
      {
        "name": "cohort",
        "type": "Handle<'Cohort'>",
        "required": true
      },
      {
        "name": "components",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "geneSets",
        "type": "Handle<'GeneSets'>",
        "required": false
      },
      {
        "name": "perturbations",
        "type": "Handle<'Cohort'>",
        "required": false
      },
      {
        "name": "classes",
        "type": "Handle<'Table'>",
        "required": false
      }
    ],
    "options": [
      {
        "name": "resamples",
        "label": "Resamples",
        "help": "How many times the genes are drawn again.",
        "type": "integer",
        "nullable": false,
        "default": 100,
        "minimum": 10,
        "maximum": 2000
      },
      {
        "name": "level",
        "label": "Interval",
        "help": "The share of resampled weights that each interval covers.",
        "type": "number",
        "nullable": false,
        "default": 0.95,
        "minimum": 0.5,
        "maximum": 0.999,
        "advanced": true
      },
      {
        "name": "variant",
        "label": "Variant",
        "help": "U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none negative. Signed: the lasso with either sign.",
        "type": "choice",
        "nullable": false,
        "default": "L",
        "choices": [
          "U",
          "P",
          "S",
          "L",
          "signed"
        ]
      },
      {
        "name": "nonZero",
        "label": "Non-zero weights",
        "help": "Keep at most this many components in each sample.",
        "type": "integer",
        "nullable": true,
        "default": null,
        "minimum": 1,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "lambda",
        "label": "Lambda",
        "help": "The paper's penalty: lambda times the sum of the weights, squared.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "maximum": 1e+100,
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "mu",
        "label": "Mu",
        "help": "The true lasso's penalty: mu times the sum of the weights.",
        "type": "number",
        "nullable": true,
        "default": null,
        "minimum": 0,
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "penaltyRule",
        "label": "Penalty rule",
        "help": "Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise).",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "paper",
          "bic"
        ],
        "advanced": true,
        "when": {
          "option": "variant",
          "values": [
            "L",
            "signed"
          ]
        }
      },
      {
        "name": "normalise",
        "label": "Normalisation",
        "help": "How samples are made comparable with the components; chosen from the data unless set.",
        "type": "choice",
        "nullable": true,
        "default": null,
        "choices": [
          "none",
          "linear",
          "median",
          "z-score",
          "panel",
          "within-sample"
        ],
        "advanced": true
      },
      {
        "name": "only",
        "label": "Only these components",
        "help": "Names of the components, gene sets or classes to keep.",
        "type": "texts",
        "nullable": false,
        "default": [],
        "advanced": true
      },
      {
        "name": "topGenes",
        "label": "Genes for each perturbation",
        "help": "How many of each class's most telling genes are used.",
        "type": "integer",
        "nullable": false,
        "default": 70,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "classColumn",
        "label": "Class column",
        "help": "The column of the class table that names the perturbations.",
        "type": "text",
        "nullable": true,
        "default": null,
        "advanced": true
      },
      {
        "name": "minGenes",
        "label": "Smallest gene set",
        "help": "Gene sets with fewer genes in the cohort are left out.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 1,
        "advanced": true
      },
      {
        "name": "seed",
        "label": "Seed",
        "help": "Starts the random numbers; the same seed gives the same result.",
        "type": "integer",
        "nullable": false,
        "default": 1,
        "minimum": 0,
        "advanced": true
      }
    ],
    "result": [
      {
        "name": "components",
        "type": "string[]"
      },
      {
        "name": "samples",
        "type": "string[]"
      },
      {
        "name": "weights",
        "type": "Matrix<Float64Array>"
      },
      {
        "name": "frequency",
        "type": "Matrix<Float32Array>"
      },
      {
        "name": "lower",
        "type": "Matrix<Float32Array>"
      },
      {
        "name": "upper",
        "type": "Matrix<Float32Array>"
      },
      {
        "name": "assignmentKept",
        "type": "number[]"
      },
      {
        "name": "selectedIn",
        "type": "number[]"
      },
      {
        "name": "recurrence",
        "type": "(number | null)[]"
      },
      {
        "name": "resamples",
        "type": "number"
      },
      {
        "name": "level",
        "type": "number"
      },
      {
        "name": "converged",
        "type": "boolean"
      },
      {
        "name": "notes",
        "type": "string[]"
      }
    ]
  }
};

export const groupFields = ["name","samples","genes","down","population","universe"];
