#include "engine/io/graded_photographs.h"

#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/io/table_reader.h"
#include "engine/io/typed_values.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace pickglass::io {
namespace {

/// Tables are often typed on Windows, with its backslashes and its indifference to case.
QString pathOfTyped(const QDir& folder, QString typed) {
    const QFileInfo exact(folder.filePath(typed.replace('\\', '/')));
    if (exact.isFile()) {
        return QDir::cleanPath(exact.filePath());
    }
    QStringList alike = exact.dir().entryList(QDir::Files);
    alike.removeIf([&](const QString& name) { return name.compare(exact.fileName(), Qt::CaseInsensitive) != 0; });
    if (alike.size() != 1) {
        throw Error(Text::tr("There is no file “%1”. Names count from the table's own folder.").arg(typed));
    }
    return QDir::cleanPath(exact.dir().filePath(alike.front()));
}

std::vector<GradedPhotograph> fromLabelTable(const QString& path) {
    enum { File, Grade, Specimen, Fabric, Note };
    const Table table =
        readTable(path, {{"file", "file name", "image", "photograph", "photo", "picture", "Datei", "Bild", "文件"},
                         {"grade", "pilling", "pilling grade", "rating", "Pillnote", "等级"},
                         {"specimen", "Probe", "试样"},
                         {"fabric", "cloth", "Stoff", "Gewebe", "织物"},
                         {"Note"}});
    const int gradeColumn = table.has(Grade) ? Grade : Note; // A grade in German, and a remark in English.
    if (!table.has(gradeColumn)) {
        throw Error(Text::tr("The table has no column “grade”."));
    }
    const QDir folder = QFileInfo(path).dir();
    std::vector<GradedPhotograph> photographs;
    std::map<QString, double> listed;
    for (const TableRow& row : table.rows) {
        namingFile(Text::tr("Line %1").arg(row.line), [&] {
            if (row.cells[File].isEmpty() || row.cells[gradeColumn].isEmpty()) {
                throw Error(Text::tr("Each line needs a file and a grade."));
            }
            const QString file = pathOfTyped(folder, row.cells[File]);
            const double grade = readGrade(row.cells[gradeColumn]);
            if (const auto [entry, isNew] = listed.try_emplace(file, grade); isNew) {
                photographs.push_back(
                    {file, folder.relativeFilePath(file), grade, row.cells[Specimen], row.cells[Fabric]});
            } else if (entry->second != grade) {
                throw Error(Text::tr("“%1” is listed before, with another grade.").arg(row.cells[File]));
            }
        });
    }
    return photographs;
}

std::vector<GradedPhotograph> fromGradeFolders(const QDir& root) {
    static const QRegularExpression wordBeforeGrade(R"(^\p{L}+[\s_-]*)");
    std::vector<GradedPhotograph> photographs;
    for (const QString& name : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QDir folder(root.filePath(name));
        for (const QString& file : findPictures({folder.path()})) {
            const double grade =
                namingFile(name, [&] { return readGrade(QString(name).remove(wordBeforeGrade).replace('_', '-')); });
            // The photographs of one specimen may share a folder within their grade's.
            const bool isInOwnFolder = QFileInfo(file).dir() != folder;
            photographs.push_back({file,
                                   root.relativeFilePath(file),
                                   grade,
                                   isInOwnFolder ? QFileInfo(root.relativeFilePath(file)).path() : QString(),
                                   {}});
        }
    }
    if (photographs.empty()) {
        throw Error(Text::tr("There are no photographs in folders named by their grades, such as “3” and “3-4”."));
    }
    return photographs;
}

} // namespace

std::vector<GradedPhotograph> readGradedPhotographs(const QString& path) {
    return namingFile(path, [&] { return QFileInfo(path).isDir() ? fromGradeFolders(path) : fromLabelTable(path); });
}

} // namespace pickglass::io
