#include "engine/texture/planes.h"
#include "engine/texture/repeat_matches.h"

#include <opencv2/core.hpp>

#include <limits>
#include <span>

namespace pickglass {
namespace {

/// Each block speaks for the pixels up to its neighbours' centres, with a weight that falls to nothing there.
class BlockAxis {
public:
    BlockAxis(int pixels, int blocks)
        : pixels_(pixels), blocks_(blocks), step_(static_cast<float>(pixels) / static_cast<float>(blocks)) {}

    [[nodiscard]] float step() const { return step_; }
    /// The first pixel at or after the centre of `block`, which may be one beyond either end.
    [[nodiscard]] int centrePixel(int block) const {
        return block >= blocks_ ? pixels_ : std::clamp(cvCeil(centre(block)), 0, pixels_);
    }
    [[nodiscard]] float weight(int block, int pixel) const {
        return std::max(1e-3F, 1 - std::abs(static_cast<float>(pixel) - centre(block)) / step_);
    }

private:
    [[nodiscard]] float centre(int block) const { return (static_cast<float>(block) + 0.5F) * step_ - 0.5F; }

    int pixels_;
    int blocks_;
    float step_;
};

/// Blends the medians of neighbouring blocks over some rows of the picture.
class StripBlender {
public:
    StripBlender(const cv::Mat1f& padded, cv::Rect picture, cv::Size grid, cv::Range rows)
        : padded_(padded), picture_(picture), across_(picture.width, grid.width), down_(picture.height, grid.height),
          rows_(rows), sums_(rows.size(), picture.width, 0.0F), weights_(rows.size(), picture.width, 0.0F) {}

    void add(cv::Point block, const Copies& copies) {
        const int left = across_.centrePixel(block.x - 1);
        const int length = across_.centrePixel(block.x + 1) - left;
        medians_.resize(length + kernelOverrun);
        tent_.resize(length);
        for (int x = 0; x < length; ++x) {
            tent_[x] = across_.weight(block.x, left + x);
        }

        std::array<CopyRun, mostCopies> runs;
        int count = 0;
        for (const cv::Point2f& shift : std::span(copies.shifts).first(copies.count)) {
            const cv::Point2f exact(shift.x * across_.step(), shift.y * down_.step());
            const cv::Point whole(cvFloor(exact.x), cvFloor(exact.y));
            const cv::Rect read(picture_.tl() + cv::Point(left, rows_.start) + whole,
                                cv::Size(length + kernelOverrun, rows_.size() + 1));
            if ((read & cv::Rect({}, padded_.size())) == read) {
                const cv::Point2f fraction = exact - cv::Point2f(whole);
                runs[count++] = {&padded_(read.tl()), fraction.x, fraction.y};
            }
        }

        for (int y = 0; y < rows_.size(); ++y) {
            medianOfCopies(runs.data(), count, padded_.cols, length, medians_.data());
            const float rowWeight = down_.weight(block.y, rows_.start + y);
            float* sums = sums_[y] + left;
            float* weights = weights_[y] + left;
            for (int x = 0; x < length; ++x) {
                const float weight = rowWeight * tent_[x];
                const float term = weight * medians_[x];
                sums[x] += std::isnan(term) ? 0 : term;
                weights[x] += std::isnan(term) ? 0 : weight;
            }
            for (CopyRun& run : std::span(runs).first(count)) {
                run.start += padded_.cols;
            }
        }
    }

    void finish(const cv::Mat1f& plane, cv::Mat1f& result) const {
        cv::divide(sums_, weights_, result.rowRange(rows_));
        plane.rowRange(rows_).copyTo(result.rowRange(rows_), weights_ == 0);
    }

private:
    const cv::Mat1f& padded_;
    cv::Rect picture_;
    BlockAxis across_;
    BlockAxis down_;
    cv::Range rows_;
    cv::Mat1f sums_;
    cv::Mat1f weights_;
    std::vector<float> medians_;
    std::vector<float> tent_;
};

} // namespace

cv::Mat1f medianOfRepeats(const cv::Mat1f& plane, const cv::Mat1b& cloth, const RepeatMatches& matches,
                          const Progress& progress) {
    const BlockAxis down(plane.rows, matches.grid.height);
    const cv::Point margin(2 * plane.cols / matches.grid.width + kernelOverrun,
                           2 * plane.rows / matches.grid.height + 2);
    const cv::Rect picture(margin, plane.size());
    cv::Mat1f padded(plane.size() + cv::Size(2 * margin));
    changeEach(padded, progress, [](float& value) { value = std::numeric_limits<float>::quiet_NaN(); });
    cv::Mat1f inside = padded(picture);
    changeEach(
        inside, progress, [](float& copy, float value, uchar isCloth) { copy = isCloth != 0 ? value : copy; }, plane,
        cloth);

    cv::Mat1f result(plane.size());
    parallelFor(matches.grid.height + 1, progress, [&](int strip) {
        const cv::Range rows(down.centrePixel(strip - 1), down.centrePixel(strip));
        if (rows.empty()) {
            return;
        }
        StripBlender blender(padded, picture, matches.grid, rows);
        for (int row = std::max(0, strip - 1); row <= std::min(strip, matches.grid.height - 1); ++row) {
            for (int column = 0; column < matches.grid.width; ++column) {
                progress.throwIfCancelled();
                blender.add({column, row}, matches.at(column, row));
            }
        }
        blender.finish(plane, result);
    });
    return result;
}

} // namespace pickglass
