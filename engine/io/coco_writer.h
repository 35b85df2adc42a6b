#pragma once

#include <opencv2/core/mat.hpp>

#include <QJsonArray>

#include <map>

namespace pickglass::io {

/// Each connected piece of each class of a mask as a COCO annotation, without its ids. Run lengths hold it exactly.
QJsonArray cocoAnnotations(const cv::Mat1b& mask);

class CocoFile {
public:
    void addPicture(const QString& fileName, cv::Size size, const QJsonArray& annotations);
    [[nodiscard]] QByteArray toJson(const std::map<int, QString>& classNames) const;

private:
    QJsonArray pictures_;
    QJsonArray annotations_;
};

} // namespace pickglass::io
