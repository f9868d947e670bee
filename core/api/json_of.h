#pragma once

#include "api/command.h"

namespace exprism {

/// The reply's blocks are valid while the value lives.
template <class T>
Reply replyWith(const T& value, Store& store) {
  Document document;
  Encoder encoder(document, store);
  encoder.write(value);
  std::string json = encoder.finish();
  return {std::move(json), std::move(document.blocks)};
}

/// For a value that holds no handle and no matrix.
template <class T>
std::string jsonOf(const T& value) {
  Store store;
  return replyWith(value, store).json;
}

}  // namespace exprism
