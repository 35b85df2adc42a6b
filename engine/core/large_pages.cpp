#include "engine/core/large_pages.h"

#include <opencv2/core.hpp>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace pickglass {

#ifdef __linux__
namespace {

class LargePageAllocator : public cv::MatAllocator {
public:
    cv::UMatData* allocate(int dimensions, const int* sizes, int type, void* data, size_t* step, cv::AccessFlag flags,
                           cv::UMatUsageFlags usage) const override {
        constexpr size_t largePage = size_t{2} << 20U;
        cv::UMatData* block = cv::Mat::getStdAllocator()->allocate(dimensions, sizes, type, data, step, flags, usage);
        void* start = block->data;
        if (size_t length = block->size; !data && length >= 2 * largePage && std::align(largePage, 1, start, length)) {
            madvise(start, length, MADV_HUGEPAGE);
        }
        return block;
    }

    bool allocate(cv::UMatData* block, cv::AccessFlag flags, cv::UMatUsageFlags usage) const override {
        return cv::Mat::getStdAllocator()->allocate(block, flags, usage);
    }

    void deallocate(cv::UMatData* block) const override { cv::Mat::getStdAllocator()->deallocate(block); }
};

} // namespace
#endif

void useLargePages() {
#ifdef __linux__
    static LargePageAllocator allocator;
    cv::Mat::setDefaultAllocator(&allocator);
    // Smaller planes come and go by the hundred, and stay with the process meanwhile.
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread has started.
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
// NOLINTEND(concurrency-mt-unsafe)
#endif
}

} // namespace pickglass
