#include "engine/io/coco_writer.h"

#include "engine/core/pieces.h"
#include "engine/io/mask_reader.h"

#include <opencv2/core.hpp>

#include <QJsonDocument>
#include <QJsonObject>

namespace pickglass::io {
namespace {

/// Column by column through the whole picture, starting with the unmarked pixels.
QJsonArray runLengths(const Piece& piece, cv::Size picture) {
    std::vector<int> changes{0};
    for (int x = 0; x < piece.bounds.width; ++x) {
        for (int y = 0; y < piece.bounds.height; ++y) {
            if (piece.pixels(y, x) != 0) {
                const int at = (piece.bounds.x + x) * picture.height + piece.bounds.y + y;
                if (changes.size() > 1 && changes.back() == at) {
                    ++changes.back();
                } else {
                    changes.insert(changes.end(), {at, at + 1});
                }
            }
        }
    }
    if (changes.back() < picture.area()) {
        changes.push_back(picture.area());
    }
    QJsonArray lengths;
    for (size_t index = 1; index < changes.size(); ++index) {
        lengths << changes[index] - changes[index - 1];
    }
    return lengths;
}

} // namespace

QJsonArray cocoAnnotations(const cv::Mat1b& mask) {
    QJsonArray annotations;
    for (const int number : classesIn(mask)) {
        for (const Piece& piece : piecesOf(mask == number)) {
            const cv::Rect box = piece.bounds;
            annotations << QJsonObject{{"category_id", number},
                                       {"iscrowd", 0},
                                       {"area", cv::countNonZero(piece.pixels)},
                                       {"bbox", QJsonArray{box.x, box.y, box.width, box.height}},
                                       {"segmentation", QJsonObject{{"size", QJsonArray{mask.rows, mask.cols}},
                                                                    {"counts", runLengths(piece, mask.size())}}}};
        }
    }
    return annotations;
}

void CocoFile::addPicture(const QString& fileName, cv::Size size, const QJsonArray& annotations) {
    const qsizetype id = pictures_.size() + 1;
    pictures_ << QJsonObject{{"id", id}, {"file_name", fileName}, {"width", size.width}, {"height", size.height}};
    for (const auto& value : annotations) {
        QJsonObject annotation = value.toObject();
        annotation["id"] = annotations_.size() + 1;
        annotation["image_id"] = id;
        annotations_ << annotation;
    }
}

QByteArray CocoFile::toJson(const std::map<int, QString>& classNames) const {
    QJsonArray categories;
    for (const auto& [number, name] : classNames) {
        categories << QJsonObject{{"id", number}, {"name", name}, {"supercategory", ""}};
    }
    return QJsonDocument(QJsonObject{{"info", QJsonObject{{"description", "Pickglass"}}},
                                     {"licenses", QJsonArray()},
                                     {"images", pictures_},
                                     {"annotations", annotations_},
                                     {"categories", categories}})
        .toJson(QJsonDocument::Compact);
}

} // namespace pickglass::io
