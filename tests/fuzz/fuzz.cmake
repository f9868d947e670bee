# The reader under libFuzzer, with the address and undefined-behaviour sanitizers. Built only on request.
file(GLOB_RECURSE FUZZED CONFIGURE_DEPENDS core/base/*.cpp core/io/*.cpp core/prepare/*.cpp)
add_executable(fuzz-reader EXCLUDE_FROM_ALL tests/fuzz/reader.cpp ${FUZZED})
set_target_properties(fuzz-reader PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set(SANITIZERS -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz-reader PRIVATE -O1 -gline-tables-only ${SANITIZERS})
target_link_options(fuzz-reader PRIVATE -fuse-ld=lld ${SANITIZERS})
