#pragma once

#include "app/cli/command.h"

namespace pickglass {
struct JournalRun;
}

namespace pickglass::cli {

/// One input of an analysis.
struct BatchItem {
    QString path;
    QString stem;              ///< Of its files in --out; empty if none are wanted.
    JournalRun* run = nullptr; ///< To be filled in, if there is a journal.
};

struct Batch {
    QStringList suffixes; ///< Of the files in --out. The first is always written.
    QStringList otherInputs;
    QJsonObject settings; ///< Whatever changes a result and cannot be seen from the flags, such as a preset's content.
    std::function<QJsonObject(const BatchItem&, const Progress&)> process;
};

void addJournalFlag(QCommandLineParser& parser);

/// Works through the parser's inputs. With --journal it notes each, and repeats the line of one that is done already.
ExitStatus runBatch(const QCommandLineParser& parser, const Batch& batch);

/// The paths in a text file, one a line. "-" is standard input.
QStringList readInputList(const QString& path);

} // namespace pickglass::cli
