#pragma once

#include "engine/core/error.h"
#include "engine/synthetic/cloth.h"

#include <gmock/gmock.h>
#include <opencv2/core.hpp>

#include <QTemporaryDir>

#include <functional>

/// Makes a failed expectation show the text.
void PrintTo(const QString& text, std::ostream* stream); // NOLINT(readability-identifier-naming): GoogleTest's name

namespace pickglass::test {

/// A folder that goes with the test.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name = {}) const { return folder_.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& content) const; // NOLINT(modernize-use-nodiscard)
    QString write(const QString& name, const cv::Mat& picture) const;    // NOLINT(modernize-use-nodiscard)

private:
    QTemporaryDir folder_;
};

/// The message of the Error that `work` throws, or a note that it threw none.
std::string errorOf(const std::function<void()>& work);

/// Runs the event loop until `isTrue` is. The limit only ends a test that would hang.
[[nodiscard]] bool eventually(const std::function<bool()>& isTrue);

/// What another program reads in a PDF, with single spaces between the words.
QString pdfText(const QString& path);

bool areEqual(const cv::Mat& one, const cv::Mat& other);
/// Intersection over union.
double overlap(const cv::Mat1b& one, const cv::Mat1b& other);
cv::Mat noisePicture(cv::Size size, int type, std::uint64_t seed = 1);

synthetic::Cloth gingham(synthetic::Flaw flaw, std::uint64_t seed = 1);

} // namespace pickglass::test
