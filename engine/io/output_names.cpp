#include "engine/io/output_names.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace pickglass::io {

QStringList outputStems(const QString& folder, const QStringList& names, const QStringList& suffixes,
                        const QStringList& spare) {
    const QString canonicalFolder = QFileInfo(folder).canonicalFilePath();
    QSet<QString> taken;
    for (const QString& path : spare) {
        const QFileInfo given(path);
        for (const QFileInfo& file : {given, QFileInfo(given.canonicalFilePath())}) { // A link, and what it leads to.
            if (file.exists() && file.dir().canonicalPath() == canonicalFolder) {
                taken << file.fileName().toCaseFolded();
            }
        }
    }
    const auto tryToTake = [&](const QString& stem) {
        QSet<QString> files;
        for (const QString& suffix : suffixes) {
            files << (stem + suffix).toCaseFolded();
        }
        const bool isFree = !taken.intersects(files);
        if (isFree) {
            taken += files;
        }
        return isFree;
    };

    // Plain names go first, so that an input really called "a-2" keeps its name.
    QStringList stems(names.size());
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (tryToTake(names[index])) {
            stems[index] = QDir(folder).path() + '/' + names[index];
        }
    }
    QHash<QString, int> numbersUsed;
    for (qsizetype index = 0; index < names.size(); ++index) {
        while (stems[index].isEmpty()) {
            if (const QString stem = names[index] + '-' + QString::number(++numbersUsed[names[index]] + 1);
                tryToTake(stem)) {
                stems[index] = QDir(folder).path() + '/' + stem;
            }
        }
    }
    return stems;
}

QString unusedPath(const QString& path) {
    QString unused = path;
    for (int number = 2; QFileInfo::exists(unused); ++number) {
        unused = QString("%1 (%2)").arg(path, QString::number(number));
    }
    return unused;
}

QString safeFileName(const QString& name) {
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1F]|^\.|[. ]$)");
    static const QRegularExpression device(R"(^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.left(60).replace(forbidden, "_").replace(device, "_");
}

} // namespace pickglass::io
