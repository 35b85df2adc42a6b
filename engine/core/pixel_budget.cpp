#include "engine/core/pixel_budget.h"

#include "engine/core/parallel.h"

#include <QSemaphore>

#include <algorithm>

namespace pickglass {
namespace {

constexpr int budgetKilopixels = 26'000;

QSemaphore& budget() {
    static QSemaphore kilopixels(budgetKilopixels);
    return kilopixels;
}

} // namespace

PixelClaim::PixelClaim(qint64 pixels, const Progress& progress)
    : kilopixels_(static_cast<int>(std::min<qint64>(pixels / 1000, budgetKilopixels))) {
    if (!budget().tryAcquire(kilopixels_)) {
        const IdleThread idle;
        while (!budget().tryAcquire(kilopixels_, 50)) {
            progress.throwIfCancelled();
        }
    }
}

PixelClaim::~PixelClaim() {
    budget().release(kilopixels_);
}

} // namespace pickglass
