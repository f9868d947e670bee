cmake_minimum_required(VERSION 4.0)
project(exprism CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The libraries are headers only. They are linked into a folder of their own, because the toolchain's
# include folder also holds native system headers that Emscripten must not see.
set(TOOLCHAIN $ENV{EXPRISM_TOOLCHAIN} CACHE PATH "The conda environment that holds the libraries")
set(LIBRARIES ${CMAKE_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${LIBRARIES})
foreach(library eigen3/Eigen boost nlohmann fast_float)
  cmake_path(GET library FILENAME name)
  file(CREATE_LINK ${TOOLCHAIN}/include/${library} ${LIBRARIES}/${name} SYMBOLIC)
endforeach()
include_directories(core)
include_directories(SYSTEM ${LIBRARIES})

# No fused multiply-add, so that every platform rounds alike.
add_compile_options(-ffp-contract=off -Wall -Wextra -Werror -Wno-missing-field-initializers)
add_compile_definitions(EIGEN_DONT_PARALLELIZE BOOST_MATH_STANDALONE)

# Parsing the standard headers for every file takes most of a build from nothing. `npm test -- alone` checks that
# each file also compiles without the others.
option(UNITY "Compile each folder as one unit" ON)
function(add_folders target)
  add_library(${target} OBJECT ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${UNITY} UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
  foreach(source ${ARGN})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Only parallel.cpp differs between the threaded and the single-threaded module.
set(PARALLEL ${CMAKE_SOURCE_DIR}/core/base/parallel.cpp)
file(GLOB_RECURSE CORE CONFIGURE_DEPENDS core/*.cpp)
file(GLOB COMMANDS CONFIGURE_DEPENDS core/api/*.cpp)
list(REMOVE_ITEM CORE ${PARALLEL} ${COMMANDS})
# The longest unit comes first, so that it is not left to compile alone at the end.
add_folders(commands ${COMMANDS})

if(EMSCRIPTEN)
  include(wasm/modules.cmake)
else()
  include(tests/core/tests.cmake)
endif()
