find_package(Catch2 3 CONFIG REQUIRED PATHS ${TOOLCHAIN})
find_package(Threads REQUIRED)

file(GLOB_RECURSE TESTS CONFIGURE_DEPENDS tests/core/*.cpp)

# Moves the folders of core/ that the files include, directly or not, from CORE to TESTED.
function(take_included_folders)
  set(pending ${ARGN})
  while(pending)
    list(POP_FRONT pending file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(STRINGS ${file} folders REGEX "^#include \".+/")
    list(TRANSFORM folders REPLACE "^#include \"(.+)/.*" "\\1")
    foreach(folder ${folders})
      if(NOT folder IN_LIST seen)
        list(APPEND seen ${folder})
        file(GLOB headers core/${folder}/*.h)
        file(GLOB sources core/${folder}/*.cpp)
        list(APPEND pending ${headers} ${sources})
        list(APPEND tested ${sources})
        list(REMOVE_ITEM CORE ${sources})
      endif()
    endforeach()
  endwhile()
  set(TESTED ${tested} PARENT_SCOPE)
  set(CORE ${CORE} PARENT_SCOPE)
endfunction()

# Only what the tests use is built. The rest is configured for clang-tidy.
take_included_folders(${TESTS})
add_folders(core ${TESTED})
add_folders(untested ${CORE})
set_target_properties(commands untested PROPERTIES EXCLUDE_FROM_ALL ON)

# The checks on pointers are left to AddressSanitizer, since they add code to every access and so slow the build.
set(CHECKS -fsanitize=address,undefined -fno-sanitize=alignment,function,null,object-size,pointer-overflow,vptr
  -fno-sanitize-recover=all)
target_compile_options(core PUBLIC ${CHECKS} -fsanitize-address-outline-instrumentation PRIVATE -O1)
target_link_options(core PUBLIC ${CHECKS})
# Standard containers check their bounds too.
add_compile_definitions(_GLIBCXX_ASSERTIONS)

add_executable(core-tests ${TESTS})
target_include_directories(core-tests PRIVATE tests/core)
target_compile_definitions(core-tests PRIVATE CATCH_CONFIG_NO_COUNTER)
target_link_libraries(core-tests PRIVATE core Catch2::Catch2WithMain Threads::Threads)
target_link_options(core-tests PRIVATE -fuse-ld=lld)
include(tests/fuzz/fuzz.cmake)
