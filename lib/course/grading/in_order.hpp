#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "core/base/prelude.hpp"

namespace showwork::grading {

/// Calls `take(make(i))` for each i below `count`. `make` runs on `jobs` threads. `take` runs on
/// one thread at a time, in order, so nothing depends on the number of threads. Only a few hundred
/// results are ever held. Throws what the same loop would on one thread.
template <class Make, class Take>
void for_each_in_order(std::size_t count, std::size_t jobs, const Make& make, const Take& take) {
  struct Slot {
    std::optional<std::invoke_result_t<Make, std::size_t>> made;
    std::exception_ptr failure;
  };
  std::vector<Slot> ring(256 + 4 * jobs);
  std::mutex mutex;
  std::condition_variable room;
  std::size_t begun = 0;
  std::size_t taken = 0;
  bool taking = false;
  std::exception_ptr failure;

  // The lock is released during `take`, so that other threads can store their results.
  const auto take_ready = [&](std::unique_lock<std::mutex>& lock) {
    taking = true;
    while (!failure && (ring[taken % ring.size()].made || ring[taken % ring.size()].failure)) {
      Slot slot = std::exchange(ring[taken % ring.size()], {});
      lock.unlock();
      try {
        if (slot.made) take(*std::exchange(slot.made, std::nullopt));
      } catch (...) {
        slot.failure = std::current_exception();
      }
      lock.lock();
      failure = slot.failure;
      ++taken;
    }
    taking = false;
    room.notify_all();
  };
  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (true) {
      room.wait(lock, [&] { return failure || begun < taken + ring.size(); });
      if (failure || begun == count) return;
      const std::size_t index = begun++;
      lock.unlock();
      Slot slot;
      try {
        slot.made.emplace(make(index));
      } catch (...) {
        slot.failure = std::current_exception();
      }
      lock.lock();
      ring[index % ring.size()] = std::move(slot);
      if (!taking) take_ready(lock);
    }
  };
  {
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < std::min(jobs, count); ++i) others.emplace_back(work);
    work();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace showwork::grading
