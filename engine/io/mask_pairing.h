#pragma once

#include <QStringList>

#include <vector>

namespace pickglass::io {

struct LabelledPicture {
    QString picture;
    QStringList masks; ///< May be none.
};

struct LabelledSet {
    std::vector<LabelledPicture> pictures;
    QStringList strayMasks; ///< They fit no picture, or several.
};

/// Sorts picture files into photographs and their masks, by their paths below `folder`. A mask lies in a folder called
/// masks, labels or the like, or its name ends in _mask or the like. If no pair is found, all are photographs.
LabelledSet pairMasks(const QString& folder, const QStringList& files);

LabelledSet withoutMasks(const QStringList& pictures);

/// What a photograph's name and its mask's have in common.
QString pictureKey(const QString& fileName);
QString maskKey(const QString& fileName);

} // namespace pickglass::io
