channels:
  - conda-forge
  - nodefaults
dependencies:
  - r-base=4.4
  - r-pathfindr.data=2.1.0
  - r-msigdbr=7.5.1
