#include "app/workspace/file_dialogs.h"

#include "engine/core/text.h"
#include "engine/io/picture_reader.h"

#include <QFileDialog>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>

namespace pickglass::ask {
namespace {

QStringList choose(QWidget* parent, const QString& title, const char* purpose, QFileDialog::FileMode mode,
                   const QString& filter = {}, const QString& suggestedName = {}) {
    const QString key = QString("folders/") + purpose;
    QFileDialog dialog(
        parent, title,
        QSettings().value(key, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).toString(), filter);
    dialog.setFileMode(mode);
    dialog.setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    if (mode == QFileDialog::AnyFile) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
        dialog.selectFile(suggestedName);
    }
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QSettings().setValue(key, QFileInfo(dialog.selectedFiles().value(0)).path());
    return dialog.selectedFiles();
}

} // namespace

QString forFile(QWidget* parent, const QString& title, const char* purpose, const QString& filter) {
    return choose(parent, title, purpose, QFileDialog::ExistingFile, filter).value(0);
}

QStringList forFiles(QWidget* parent, const QString& title, const char* purpose, const QString& filter) {
    return choose(parent, title, purpose, QFileDialog::ExistingFiles, filter);
}

QString forFolder(QWidget* parent, const QString& title, const char* purpose) {
    return choose(parent, title, purpose, QFileDialog::Directory).value(0);
}

QString forNewFile(QWidget* parent, const QString& title, const char* purpose, const QString& suggestedName,
                   const QString& filter) {
    return choose(parent, title, purpose, QFileDialog::AnyFile, filter, suggestedName).value(0);
}

QString pictureFilter(const QStringList& otherPatterns) {
    const QString patterns = (io::pictureNamePatterns() + otherPatterns).join(' ');
    return Text::tr("Pictures (%1);;All files (*)").arg(patterns + ' ' + patterns.toUpper());
}

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace pickglass::ask
