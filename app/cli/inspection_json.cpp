#include "app/cli/inspection_json.h"

#include "app/cli/command.h"

#include <opencv2/core.hpp>

#include <QJsonArray>

#include <cmath>

namespace pickglass::cli {
namespace {

double rounded(double value) {
    return toDecimals(value, 3);
}

QJsonObject describeDefect(const defects::Defect& defect, const std::optional<Scale>& scale) {
    const cv::Rect box = defect.bounds;
    QJsonObject json{{"shape", shapeKey(defect.shape)},
                     {"strength", rounded(defect.strength)},
                     {"box", QJsonArray{box.x, box.y, box.width, box.height}},
                     {"area_px", defect.area}};
    for (const auto& [name, pixels] : {std::pair("x", defect.centre.x), std::pair("y", defect.centre.y),
                                       std::pair("length", defect.length), std::pair("width", defect.width)}) {
        json[name + QString("_px")] = rounded(pixels);
        if (scale) {
            json[name + QString("_mm")] = rounded(scale->mm(pixels));
        }
    }
    if (scale) {
        json["area_mm2"] = rounded(scale->squareMm(defect.area));
    }
    return json;
}

QJsonObject describeSection(const defects::BlockEvidence& evidence, const defects::Section& section) {
    QJsonArray blocks;
    for (const cv::Point corner : section.corners) {
        blocks.append(QJsonArray{corner.x, corner.y});
    }
    const cv::Mat1d matrix = evidence.distances(section);
    QJsonArray distances;
    for (int row = 0; row < matrix.rows; ++row) {
        std::copy(matrix[row] + row + 1, matrix[row] + matrix.cols, std::back_inserter(distances));
    }
    QJsonArray merges;
    for (const ClusterTree::Merge& merge : section.tree.merges) {
        merges.append(QJsonArray{merge.first, merge.second, merge.height, merge.size});
    }
    return {{"blocks", blocks}, {"distances", distances}, {"merges", merges}};
}

QJsonArray describeCurve(const defects::PeriodCurve& curve) {
    QJsonArray values;
    std::copy(curve.distances.begin(), curve.distances.end(), std::back_inserter(values));
    return values;
}

QJsonObject describeSize(cv::Size size) {
    return {{"x", size.width}, {"y", size.height}};
}

} // namespace

QJsonObject describeInspection(const defects::Inspection& inspection, const std::optional<Scale>& scale) {
    QJsonArray found;
    for (const defects::Defect& defect : inspection.defects) {
        found << describeDefect(defect, scale);
    }
    QJsonArray warnings;
    for (const defects::Doubt doubt : inspection.doubts) {
        warnings << doubtText(doubt);
    }
    QJsonObject json{
        {"defective", !found.isEmpty()},
        {"defects", found},
        {"warnings", warnings},
        {"inspected", rounded(cv::countNonZero(inspection.cloth) / static_cast<double>(inspection.cloth.total()))}};
    if (inspection.repeat) {
        json["period"] = describeSize(*inspection.repeat);
    }
    if (scale) {
        json["dpi"] = rounded(scale->dpi());
    }
    return json;
}

QJsonObject describeEvidence(const defects::BlockEvidence& evidence) {
    QJsonArray crops;
    for (const std::vector<defects::Section>& crop : evidence.crops) {
        QJsonArray sections;
        for (const defects::Section& section : crop) {
            sections << describeSection(evidence, section);
        }
        crops.append(sections);
    }
    return {{"period", describeSize(evidence.block)},
            {"curves", QJsonObject{{"x", describeCurve(evidence.across)}, {"y", describeCurve(evidence.down)}}},
            {"crops", crops}};
}

} // namespace pickglass::cli
