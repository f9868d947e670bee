#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <emscripten/heap.h>
#include <emscripten/val.h>

#include "api/json_of.h"
#include "api/upload.h"
#include "base/parallel.h"
#include "base/question.h"

// In one call, since a result may hold thousands of matrices and each call through embind costs microseconds.
// clang-format off
EM_JS(emscripten::EM_VAL, copyBlocks, (const std::size_t* places, int count), {
  const heap = HEAPU8;
  const words = new Uint32Array(heap.buffer, places >>> 0, 2 * count);
  const copy = (_, i) => heap.slice(words[2 * i], words[2 * i] + words[2 * i + 1]).buffer;
  return Emval.toHandle(Array.from({ length: count }, copy));
});
// clang-format on

namespace {

using emscripten::val;
using namespace exprism;

Store store;

/// The one place where C++ exceptions become values: {error: {kind, message, question}}.
template <class Body>
val guarded(Body&& body) {
  const auto failure = [](const char* kind, const std::string& text) {
    val error = val::object();
    error.set("kind", std::string(kind));
    error.set("message", text);
    val reply = val::object();
    reply.set("error", error);
    return reply;
  };
  try {
    return body();
  } catch (const Cancelled& error) {
    return failure("cancelled", error.what());
  } catch (const Unsettled& error) {
    val reply = failure("input", error.what());
    reply["error"].set("question", jsonOf(error.question));
    return reply;
  } catch (const InputError& error) {
    return failure("input", error.what());
  } catch (const GeneDirectory::Wanted&) {
    return failure("directory", "The built-in table of gene names has not been read.");
  } catch (const std::bad_alloc&) {
    return failure("memory",
                   "This needs more than the 4 GB of memory that WebAssembly allows. Use fewer genes or samples.");
  } catch (const std::exception& error) {
    return failure("internal", error.what());
  }
}

Progress progressFor(const val& listener) {
  return Progress(
      [listener](const std::string& stage, double fraction) { return listener(stage, fraction).as<bool>(); });
}

val toValue(const Reply& reply) {
  // The JSON leaves as bytes too: embind's conversion of strings is slow on shared memory.
  std::vector<std::size_t> places{reinterpret_cast<std::size_t>(reply.json.data()), reply.json.size()};
  for (const auto block : reply.blocks) {
    places.push_back(reinterpret_cast<std::size_t>(block.data()));
    places.push_back(block.size());
  }
  const val blocks = val::take_ownership(copyBlocks(places.data(), sizeOf(places) / 2));
  val value = val::object();
  value.set("json", blocks.call<val>("shift"));
  value.set("blocks", blocks);
  return value;
}

val run(const std::string& command, const std::string& request, const val& listener) {
  return guarded([&] {
    Progress progress = progressFor(listener);
    return toValue(runCommand(command, request, store, progress));
  });
}

/// Jobs run one at a time, so there is at most one file on its way in.
std::optional<Upload> upload;

val roomInUpload() {
  const auto room = upload->room();
  return val(emscripten::typed_memory_view(room.size(), reinterpret_cast<std::uint8_t*>(room.data())));
}

val beginUpload(const std::string& name, double size, const std::string& options, const val& listener) {
  return guarded([&] {
    upload.emplace(name, static_cast<std::int64_t>(size), options, store, progressFor(listener));
    return roomInUpload();
  });
}

val beginMember(const std::string& path, double size, bool isSheet) {
  return guarded([&] {
    return upload->beginMember(path, static_cast<std::int64_t>(size), isSheet) ? roomInUpload() : val::null();
  });
}

val continueUpload(int bytes) {
  return guarded([&] {
    upload->filled(bytes);
    return roomInUpload();
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(exprism) {
  emscripten::function("run", &run);
  emscripten::function("beginUpload", &beginUpload);
  emscripten::function("beginMember", &beginMember);
  emscripten::function("continueUpload", &continueUpload);
  emscripten::function("finishUpload", +[] { return guarded([] { return toValue(upload->finish()); }); });
  emscripten::function("uploadedLines", +[] { return upload->line(); });
  emscripten::function("dropUpload", +[] { upload.reset(); });
  emscripten::function("describeCommands", &describeCommands);
  emscripten::function("setThreadCount", &setThreadCount);
  emscripten::function("release", +[](int id) { store.release(id); });
  emscripten::function("heldObjects", +[] { return store.size(); });
  emscripten::function("heapBytes", +[] { return static_cast<double>(emscripten_get_heap_size()); });
}
