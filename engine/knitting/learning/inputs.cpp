#include "engine/knitting/learning/inputs.h"

#include "engine/core/picture.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace pickglass::knitting {
namespace {

static_assert(tensors::frontClasses == frontLabelCount && tensors::completeClasses == completeLabelCount);

cv::Mat1f localMean(const cv::Mat1f& plane, double sigmaInStitches) {
    cv::Mat1f mean;
    cv::resize(plane, mean, plane.size() / pixelsPerStitch, 0, 0, cv::INTER_AREA);
    cv::GaussianBlur(mean, mean, {}, sigmaInStitches, 0, cv::BORDER_REFLECT);
    cv::resize(mean, mean, plane.size());
    return mean;
}

void appendValues(tensors::FloatArray& batch, const cv::Mat1f& plane) {
    for (int y = 0; y < plane.rows; ++y) {
        batch.values.insert(batch.values.end(), plane[y], plane[y] + plane.cols);
    }
}

} // namespace

cv::Mat resizedSharply(const cv::Mat& picture, cv::Size size) {
    cv::Mat scaled;
    cv::resize(picture, scaled, {std::min(picture.cols, size.width), std::min(picture.rows, size.height)}, 0, 0,
               cv::INTER_AREA);
    cv::resize(scaled, scaled, size, 0, 0, cv::INTER_CUBIC);
    return scaled;
}

cv::Mat atNetworkSize(const cv::Mat& picture, cv::Size grid) {
    return resizedSharply(picture, grid * pixelsPerStitch);
}

Planes planesOf(const cv::Mat& picture, cv::Size grid) {
    cv::Mat scaled;
    atNetworkSize(picture, grid).convertTo(scaled, CV_32F, 1 / whiteLevel(picture));
    if (scaled.channels() == 1) {
        return {scaled, cv::Mat1f::zeros(scaled.size())};
    }
    const cv::Scalar mean = cv::mean(scaled);
    const cv::Vec3d hue = cv::Vec3d(mean[0], mean[1], mean[2]) - cv::Vec3d::all((mean[0] + mean[1] + mean[2]) / 3);
    Planes planes;
    cv::transform(scaled, planes[0], cv::Matx13f::all(1.0F / 3));
    cv::transform(scaled, planes[1], (hue / (cv::norm(hue) + 0.02)).t());
    cv::GaussianBlur(planes[1], planes[1], {5, 5}, 1); // Cameras and JPEG keep little fine colour.
    return planes;
}

Planes normalised(const Planes& planes) {
    Planes result{planes[0] - localMean(planes[0], 2.5), planes[1] - localMean(planes[1], 2.5)};
    const cv::Mat1f contrast = localMean(cv::abs(result[0]), 3) + 1e-4;
    for (cv::Mat1f& plane : result) {
        for (int y = 0; y < plane.rows; ++y) {
            float* values = plane[y];
            const float* contrasts = contrast[y];
            for (int x = 0; x < plane.cols; ++x) { // Bent, so that black holes do not drown the loops.
                const float value = values[x] / contrasts[x];
                values[x] = value / std::sqrt(1 + value * value / 16);
            }
        }
    }
    return result;
}

std::vector<cv::Mat1f> completionPlanesOf(const Chart& chart) {
    const cv::Mat1b labels = labelsOf(chart, LabelSet::Front);
    std::vector<cv::Mat1f> planes(frontLabelCount);
    for (int label = 0; label < frontLabelCount; ++label) {
        cv::Mat(labels == label).convertTo(planes[label], CV_32F, 1.0 / 255);
    }
    planes.emplace_back(chart.size(), chart.yarnType == YarnType::Multiple ? 1.0F : 0.0F);
    return planes;
}

void appendPlanes(tensors::FloatArray& batch, std::span<const cv::Mat1f> planes) {
    batch.shape = {batch.shape.empty() ? 1 : batch.shape[0] + 1, std::ssize(planes), planes[0].rows, planes[0].cols};
    for (const cv::Mat1f& plane : planes) {
        appendValues(batch, plane);
    }
}

void appendCells(tensors::FloatArray& batch, const cv::Mat1f& cells) {
    batch.shape = {batch.shape.empty() ? 1 : batch.shape[0] + 1, cells.rows, cells.cols};
    appendValues(batch, cells);
}

cv::Mat entryOf(const tensors::FloatArray& batch, int index) {
    const auto planes = static_cast<int>(batch.shape[1]);
    const auto rows = static_cast<int>(batch.shape[2]);
    const cv::Mat all = cv::Mat(batch.values).reshape(1, static_cast<int>(batch.shape[0]) * planes);
    return cv::Mat(all.rowRange(index * planes, (index + 1) * planes).t()).reshape(planes, rows);
}

} // namespace pickglass::knitting
