file(GLOB_RECURSE READING CONFIGURE_DEPENDS core/io/*.cpp)
list(REMOVE_ITEM CORE ${READING})
add_folders(core ${CORE})
add_folders(reading ${READING})

set(WASM_FLAGS -O3 -DNDEBUG -msimd128 -msse4.2 -fwasm-exceptions)
target_compile_options(core PRIVATE ${WASM_FLAGS} -pthread)
# LLVM inlines a function that has one caller at almost any size, and the engine then spends longer on optimising the
# giants than a file takes to read. That bonus has no option, so every other cost and limit is made twenty times as large.
set(INLINING inline-instr-cost=100 inline-call-penalty=500
  inline-threshold=5000 inlinehint-threshold=6500 inline-cold-callsite-threshold=900)
list(TRANSFORM INLINING PREPEND "SHELL:-mllvm -")
target_compile_options(reading PRIVATE ${WASM_FLAGS} -pthread ${INLINING})
# Commands only convert arguments and results, so their size matters more than their speed.
target_sources(commands PRIVATE wasm/bindings.cpp)
target_compile_options(commands PRIVATE ${WASM_FLAGS} -pthread -Os)

option(PROFILING "Keep the names of functions" OFF)

function(add_module name)
  add_executable(${name} ${PARALLEL})
  target_link_libraries(${name} PRIVATE core reading commands embind)
  target_compile_options(${name} PRIVATE ${WASM_FLAGS})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  # A higher level runs wasm-opt, which gains no speed and inlines hot loops into functions that are called once.
  # A browser optimises a function only for its next call.
  target_link_options(${name} PRIVATE
    -O1 "$<IF:$<BOOL:${PROFILING}>,--profiling-funcs,-Wl$<COMMA>--compress-relocations$<COMMA>--strip-debug>"
    -fwasm-exceptions -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sASSERTIONS=0
    ${ARGN})
endfunction()

add_module(single)
add_module(threaded -pthread -Wno-pthreads-mem-growth -sDEFAULT_PTHREAD_STACK_SIZE=1MB
  "-sPTHREAD_POOL_SIZE=Module['helperThreads']" -sPTHREAD_POOL_DELAY_LOAD -sEXPORTED_RUNTIME_METHODS=PThread)
target_sources(threaded PRIVATE wasm/thread_cache.cpp)
target_compile_options(threaded PRIVATE -pthread)
