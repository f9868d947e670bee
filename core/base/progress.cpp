#include "base/progress.h"

#include <sys/time.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <thread>
#include <utility>

#include "base/error.h"

namespace exprism {

namespace {

/// The time of day. In WebAssembly the steady clock takes several times as long to read.
std::int64_t millisecondsNow() {
  timeval now{};
  gettimeofday(&now, nullptr);
  return std::int64_t{1000} * now.tv_sec + now.tv_usec / 1000;
}

}  // namespace

struct Progress::State {
  Listener listener;
  std::thread::id owner = std::this_thread::get_id();
  std::int64_t lastReport = 0;
  std::string stage;
  std::int64_t steps = 0;
  std::atomic<std::int64_t> done = 0;
  std::atomic<bool> cancelled = false;
};

Progress::Progress(Listener listener) : state_(std::make_shared<State>()) { state_->listener = std::move(listener); }

void Progress::stage(std::string label, std::int64_t steps) {
  if (!nested_ && std::this_thread::get_id() == state_->owner) {
    state_->stage = std::move(label);
    state_->steps = steps;
    state_->done = 0;
  }
  check();
}

void Progress::advance(std::int64_t steps) {
  if (!nested_) state_->done.fetch_add(steps, std::memory_order_relaxed);
  check();
}

void Progress::check() {
  poll();
  if (state_->cancelled.load(std::memory_order_relaxed)) throw Cancelled();
}

void Progress::poll() {
  constexpr int interval = 80;
  State& state = *state_;
  if (!state.listener || std::this_thread::get_id() != state.owner) return;
  // The clock may have been set back.
  if (std::abs(millisecondsNow() - state.lastReport) < interval) return;
  const double fraction = state.steps > 0 ? static_cast<double>(state.done) / static_cast<double>(state.steps) : 0;
  if (!state.listener(state.stage, std::min(fraction, 1.0))) state.cancelled = true;
  state.lastReport = millisecondsNow();
}

Progress Progress::nested() const {
  Progress inner = *this;
  inner.nested_ = true;
  return inner;
}

}  // namespace exprism
