# The tests embed the elements in a site built by each.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - mkdocs=1.6
  - sphinx=8
