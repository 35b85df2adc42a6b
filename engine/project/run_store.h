#pragma once

#include "engine/core/progress.h"
#include "engine/core/run_output.h"
#include "engine/project/history.h"
#include "engine/project/specimen.h"

#include <QObject>

#include <map>

namespace pickglass {

/// The unchanging record of one analysis of one specimen.
struct Run {
    Id<Run> id;
    Id<Specimen> specimen;
    QString analysis;
    QString input; ///< The specimen's fingerprint at the time.
    QJsonObject options;
    QString programVersion;
    QString operatorName;
    QDateTime time;
    QJsonObject summary;
    std::vector<cv::Rect> findings;

    [[nodiscard]] bool isStaleFor(const Specimen& now) const { return input != now.inputFingerprint(); }
};

/// A RunOutput as bytes. Packing and unpacking are slow, and so are apart from the store, for other threads to do.
struct PackedOutput {
    QJsonObject summary;
    std::map<QString, QByteArray> parts;
    std::vector<cv::Rect> findings;
};

PackedOutput pack(const RunOutput& output, const Progress& progress = {});
RunOutput unpack(const PackedOutput& packed, const Progress& progress = {});

class RunStore : public QObject {
    Q_OBJECT

public:
    static constexpr QLatin1StringView ranField{"run"};
    static constexpr QLatin1StringView choseField{"current_run"};

    RunStore(Database& database, History& history);

    /// `specimen` is as it was when the analysis began.
    Run add(const Specimen& specimen, const QString& analysis, const QJsonObject& options, const PackedOutput& output);

    /// Lets an earlier run count again, or with `run` absent, none.
    void makeCurrent(Id<Specimen> specimen, const QString& analysis, const std::optional<Run>& run);

    /// The run that counts, which is the newest unless someone chose another. Null if there is none.
    /// It stays valid until the store changes.
    [[nodiscard]] const Run* current(Id<Specimen> specimen, const QString& analysis) const;
    /// Newest first.
    [[nodiscard]] std::vector<Run> all(Id<Specimen> specimen, const QString& analysis) const;
    [[nodiscard]] PackedOutput output(const Run& run) const;
    /// That part of the output alone.
    [[nodiscard]] QJsonObject details(const Run& run) const;

signals:
    void currentChanged(qint64 specimen);

private:
    void writeCurrent(Id<Specimen> specimen, const QString& analysis, const std::optional<Run>& run);
    [[nodiscard]] std::vector<Run> select(const QString& condition, const QVariantList& values) const;

    Database& database_;
    History& history_;
    std::map<std::pair<Id<Specimen>, QString>, Run> current_;
};

} // namespace pickglass
