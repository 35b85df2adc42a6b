#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/types.hpp>

#include <functional>

namespace pickglass {

/// Bounds all computing threads of the process. Every program calls it once, at its start.
void limitThreads(int count);

/// While one lives, this thread counts against the limit although it is not the pool's.
class CountedThread {
public:
    CountedThread();
    ~CountedThread();
    Q_DISABLE_COPY_MOVE(CountedThread)
};

/// While one lives, this thread only waits, and another may compute in its place.
class IdleThread {
public:
    IdleThread();
    ~IdleThread();
    Q_DISABLE_COPY_MOVE(IdleThread)
};

/// Calls `body` for 0 to `count` - 1, on this thread and on any idle thread of the one pool. Loops may nest.
/// The first exception stops the loop and is rethrown.
void parallelFor(int count, const Progress& progress, const std::function<void(int)>& body);

/// The same over bands of rows of a picture, each short enough for a cancel to be prompt.
void parallelRows(cv::Size size, const Progress& progress, const std::function<void(cv::Range)>& body);

} // namespace pickglass
