#include "engine/io/mask_pairing.h"

#include <QDir>
#include <QMultiHash>
#include <QRegularExpression>

namespace pickglass::io {
namespace {

const QRegularExpression& maskEnding() {
    static const QRegularExpression pattern(R"([-_. ](mask|label|gt|seg|annotation)s?[-_]?\d{0,2}$)");
    return pattern;
}

const QRegularExpression& maskFolder() {
    static const QRegularExpression pattern(
        R"(^((mask|label|annotation|gt|ground[-_ ]?truth|truth|segmentation(class)?)s?([-_ ]?images?)?)$)");
    return pattern;
}

QStringList foldersOf(const QString& root, const QString& file) {
    QStringList steps =
        QDir(QDir(root).absolutePath()).relativeFilePath(QFileInfo(file).absoluteFilePath()).toCaseFolded().split('/');
    steps.removeLast();
    return steps;
}

/// Of several photographs with the mask's name, the one whose folders are most like the mask's.
std::optional<size_t> closest(const QList<size_t>& candidates, const QStringList& maskFolders,
                              const std::vector<QStringList>& pictureFolders) {
    std::optional<size_t> best;
    qsizetype mostShared = -1;
    for (const size_t candidate : candidates) {
        const qsizetype shared = std::ranges::count_if(
            pictureFolders[candidate], [&](const QString& folder) { return maskFolders.contains(folder); });
        if (shared >= mostShared) {
            best = shared > mostShared ? std::optional(candidate) : std::nullopt;
            mostShared = shared;
        }
    }
    return best;
}

} // namespace

QString pictureKey(const QString& fileName) {
    return QFileInfo(fileName).completeBaseName().normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString maskKey(const QString& fileName) {
    static const QRegularExpression pictureSuffix(R"(\.(jpe?g|png|tiff?|bmp|webp|heic)$)"); // As in a.jpg.png.
    return pictureKey(fileName).remove(maskEnding()).remove(pictureSuffix);
}

LabelledSet pairMasks(const QString& folder, const QStringList& files) {
    LabelledSet set;
    QStringList masks;
    QMultiHash<QString, size_t> byName;
    std::vector<QStringList> pictureFolders;
    for (const QString& file : files) {
        const QStringList folders = foldersOf(folder, file);
        if (pictureKey(file).contains(maskEnding()) || folders.indexOf(maskFolder()) >= 0) {
            masks << file;
        } else {
            byName.insert(pictureKey(file), set.pictures.size());
            set.pictures.push_back({file, {}});
            pictureFolders.push_back(folders);
        }
    }
    for (const QString& mask : masks) {
        if (const auto picture = closest(byName.values(maskKey(mask)), foldersOf(folder, mask), pictureFolders)) {
            set.pictures[*picture].masks << mask;
        } else {
            set.strayMasks << mask;
        }
    }
    // Face masks and woven labels are cloth too.
    return set.strayMasks.size() == masks.size() ? withoutMasks(files) : set;
}

LabelledSet withoutMasks(const QStringList& pictures) {
    LabelledSet set;
    for (const QString& picture : pictures) {
        set.pictures.push_back({picture, {}});
    }
    return set;
}

} // namespace pickglass::io
