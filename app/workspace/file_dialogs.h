#pragma once

#include <QStringList>

class QMimeData;
class QWidget;

/// File dialogs that start where the last one of the same `purpose` ended. Each returns nothing if cancelled.
namespace pickglass::ask {

QString forFile(QWidget* parent, const QString& title, const char* purpose, const QString& filter);
QStringList forFiles(QWidget* parent, const QString& title, const char* purpose, const QString& filter);
QString forFolder(QWidget* parent, const QString& title, const char* purpose);
/// The suffix of `suggestedName` is added to a name that is typed without one.
QString forNewFile(QWidget* parent, const QString& title, const char* purpose, const QString& suggestedName,
                   const QString& filter);

QString pictureFilter(const QStringList& otherPatterns = {});

/// The files and folders in a drop.
QStringList localPaths(const QMimeData& data);

} // namespace pickglass::ask
