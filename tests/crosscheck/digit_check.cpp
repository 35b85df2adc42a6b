// Checks the PCA network and the linear SVM on MNIST, for which the PCANet paper gives a figure.

#include "engine/core/parallel.h"
#include "engine/pilling/published/classifiers/classifier.h"
#include "engine/pilling/published/pca_network.h"

#include <zlib.h>

#include <atomic>
#include <iostream>
#include <thread>

namespace {

using namespace pickglass;
using namespace pickglass::pilling;

constexpr int digitSide = 28;
constexpr int digitCount = 10'000;

/// The first 10,000 items of an IDX file, one a row.
cv::Mat1b readItems(const char* path, int headerBytes, int itemBytes) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path, "rb"), gzclose);
    cv::Mat1b items(digitCount, itemBytes);
    gzseek(file.get(), headerBytes, SEEK_SET);
    if (gzread(file.get(), items.data, digitCount * itemBytes) != digitCount * itemBytes) {
        throw std::runtime_error(std::string(path) + " does not hold 10,000 items");
    }
    return items;
}

std::vector<cv::Mat> readDigits(const char* path) {
    const cv::Mat1b items = readItems(path, 16, digitSide * digitSide);
    std::vector<cv::Mat> digits;
    for (int index = 0; index < digitCount; ++index) {
        digits.push_back(items.row(index).reshape(1, digitSide));
    }
    return digits;
}

double errorShare(std::span<char*> paths) {
    const std::vector<cv::Mat> training = readDigits(paths[0]);
    const cv::Mat1b trainingLabels = readItems(paths[1], 8, 1);
    const std::vector<cv::Mat> test = readDigits(paths[2]);
    const cv::Mat1b testLabels = readItems(paths[3], 8, 1);

    const PcaNetwork network = PcaNetwork::learn(std::span(training).first(2000), 7, {});
    std::vector<cv::Rect> blocks;
    for (int place = 0; place < 36; ++place) {
        blocks.emplace_back(4 * (place % 6), 4 * (place / 6), 7, 7);
    }
    cv::Mat1f rows(digitCount, static_cast<int>(blocks.size()) * PcaNetwork::featuresPerBlock);
    parallelFor(digitCount, {}, [&](int index) { network.features(training[index], blocks).copyTo(rows.row(index)); });
    const Classifier classifier = Classifier::fit(rows, {trainingLabels.begin(), trainingLabels.end()}, {}, {});

    std::atomic<int> wrong = 0;
    parallelFor(digitCount, {}, [&](int index) {
        wrong += classifier.classify(network.features(test[index], blocks)).label == testLabels(index) ? 0 : 1;
    });
    return static_cast<double>(wrong) / digitCount;
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 5) {
        throw std::runtime_error("Give the IDX files of training images, training labels, test images and test labels");
    }
    limitThreads(static_cast<int>(std::thread::hardware_concurrency()));
    std::cout << 100 * errorShare({arguments + 1, 4}) << " % of the test digits are wrong\n";
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
