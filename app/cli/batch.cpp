#include "app/cli/batch.h"

#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/io/capture_files.h"
#include "engine/io/files.h"
#include "engine/io/output_names.h"
#include "engine/project/journal.h"

#include <QCryptographicHash>
#include <QTextStream>

namespace pickglass::cli {
namespace {

/// Makes the folder of --out, and gives each input's stem in it; without that flag, empty ones.
QStringList outputStemsFor(const QCommandLineParser& parser, const QStringList& suffixes,
                           const QStringList& otherInputs) {
    const QStringList inputs = parser.positionalArguments();
    QStringList names(inputs.size());
    if (!parser.isSet("out")) {
        return names;
    }
    io::makeFolder(parser.value("out"));
    QStringList spared = inputs + otherInputs;
    std::ranges::transform(inputs, names.begin(), [&](const QString& input) {
        const QFileInfo info(QDir::cleanPath(QFileInfo(input).absoluteFilePath()));
        if (info.isDir()) { // A capture's own preview bears its name.
            spared << info.filePath() + '/' + info.fileName() + ".png";
        } else if (io::isCapturePath(input)) {
            spared << info.path() + '/' + info.completeBaseName() + ".png";
        }
        return info.isDir() ? info.fileName() : info.completeBaseName();
    });
    return io::outputStems(parser.value("out"), names, suffixes, spared);
}

/// All that a result depends on besides its input.
QString recipeOf(const QCommandLineParser& parser, const Batch& batch) {
    QStringList flags;
    for (const QString& flag : parser.optionNames()) {
        if (!QStringList{"list", "threads", "journal", "out"}.contains(flag)) {
            flags << flag + '=' + parser.values(flag).join('=');
        }
    }
    flags.sort();
    for (const QString& other : batch.otherInputs) {
        flags << stampOf(other);
    }
    return (flags << batch.suffixes << programVersion() << QJsonDocument(batch.settings).toJson()).join('\n');
}

std::optional<QJsonObject> lineIfDone(const QString& entryPath, const QString& stamp, const QString& firstFile) {
    if (!QFileInfo::exists(entryPath) || (!firstFile.isEmpty() && !QFileInfo::exists(firstFile))) {
        return std::nullopt;
    }
    try {
        const JournalEntry entry = readJournalEntry(entryPath);
        return entry.stamp == stamp ? std::optional(entry.line) : std::nullopt;
    } catch (const Error&) { // A damaged entry is made afresh.
        return std::nullopt;
    }
}

QJsonObject processNoting(const QDir& journal, const QString& recipe, const Batch& batch, BatchItem item,
                          const Progress& progress) {
    JournalEntry entry{QFileInfo(item.path).absoluteFilePath(), stampOf(item.path)};
    const QString stem = item.stem.isEmpty() ? QString() : QFileInfo(item.stem).absoluteFilePath();
    const QByteArray key =
        QCryptographicHash::hash(QStringList{recipe, entry.input, stem}.join('\n').toUtf8(), QCryptographicHash::Sha1);
    const QString path = journal.filePath(io::safeFileName(QFileInfo(entry.input).completeBaseName()) + '.' +
                                          key.left(10).toHex() + JournalEntry::suffix);
    if (std::optional<QJsonObject> line =
            lineIfDone(path, entry.stamp, stem.isEmpty() ? stem : stem + batch.suffixes.front())) {
        line->insert("skipped", true);
        return *line;
    }
    item.run = &entry.run;
    entry.line = batch.process(item, progress);
    io::writeFile(path, encodeJournalEntry(entry), io::Durability::Cached);
    return entry.line;
}

} // namespace

void addJournalFlag(QCommandLineParser& parser) {
    parser.addOption({"journal",
                      Text::tr("Notes each result here, and skips an input that is done already. Drop the folder on "
                               "the window to import the results."),
                      Text::tr("folder")});
}

ExitStatus runBatch(const QCommandLineParser& parser, const Batch& batch) {
    const QStringList inputs = parser.positionalArguments();
    const QStringList stems = outputStemsFor(parser, batch.suffixes, batch.otherInputs);
    const QString journal = parser.value("journal");
    const QString recipe = recipeOf(parser, batch);
    if (parser.isSet("journal")) {
        io::makeFolder(journal);
    }
    return processInputs(inputs, [&](int index, const Progress& progress) {
        const BatchItem item{inputs[index], stems[index]};
        return journal.isEmpty() ? batch.process(item, progress)
                                 : processNoting(journal, recipe, batch, item, progress);
    });
}

QStringList readInputList(const QString& path) {
    constexpr qint64 largestMegabytes = 100;
    const QString text =
        path == "-" ? QTextStream(stdin).readAll()
                    : io::namingFile(path, [&] { return QTextStream(io::readFile(path, largestMegabytes)).readAll(); });
    QStringList paths;
    for (const QString& line : text.split('\n')) {
        const QString typed = line.trimmed();
        const bool isQuoted =
            typed.size() > 2 && typed.startsWith('"') && typed.endsWith('"'); // As Windows copies a path.
        paths << (isQuoted ? typed.mid(1).chopped(1) : typed);
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace pickglass::cli
