#pragma once

#include "engine/core/error.h"

#include <functional>
#include <stop_token>
#include <utility>

namespace pickglass {

/// How long work reports its advance and learns that it should stop. Steps add up, so threads can share one handle.
class Progress {
public:
    /// Nobody is watching, and nobody can cancel.
    Progress() = default;
    explicit Progress(std::stop_token stop, std::function<void(double)> onAdvance = {})
        : stop_(std::move(stop)), onAdvance_(std::move(onAdvance)) {}

    /// The handle for a step that makes up `share` of this work.
    [[nodiscard]] Progress part(double share) const {
        Progress step = *this;
        step.share_ *= share;
        return step;
    }

    void throwIfCancelled() const {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Records that a further `fraction` of this work is done. Throws Cancelled.
    void advance(double fraction) const {
        throwIfCancelled();
        if (onAdvance_) {
            onAdvance_(fraction * share_);
        }
    }

private:
    std::stop_token stop_;
    std::function<void(double)> onAdvance_;
    double share_ = 1;
};

} // namespace pickglass
