#pragma once

#include <opencv2/core.hpp>

#include <QJsonArray>

namespace pickglass {

/// In whole pixels, as x, y, x, y and so on.
template <class Point>
QJsonArray pointsToJson(const std::vector<Point>& points) {
    QJsonArray list;
    for (const cv::Point point : points) {
        list << point.x << point.y;
    }
    return list;
}

template <class Point>
std::vector<Point> pointsFromJson(const QJsonValue& json) {
    const QJsonArray list = json.toArray();
    std::vector<Point> points;
    for (qsizetype index = 0; index + 1 < list.size(); index += 2) {
        points.emplace_back(cv::Point(list[index].toInt(), list[index + 1].toInt()));
    }
    return points;
}

} // namespace pickglass
