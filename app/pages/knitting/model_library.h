#pragma once

#include "engine/knitting/learning/networks.h"

#include <QObject>

namespace pickglass::knitting {

enum class Stage { Front, Completion };

/// The models chosen at one moment. Any thread may ask for them, and the first to do so reads their files.
class ChosenModels {
public:
    /// An empty path stands for the shipped model.
    ChosenModels(QString frontPath, QString completionPath, QString helper);

    /// Each throws an Error that names a file that cannot be used.
    [[nodiscard]] Model model(Stage stage) const;
    Networks& networks();

    [[nodiscard]] const QString& helper() const { return helper_; }
    /// For the record of a run.
    [[nodiscard]] QString nameOf(Stage stage) const;

private:
    std::array<QString, 2> paths_;
    QString helper_;
    std::mutex mutex_;
    std::unique_ptr<Networks> networks_;
};

/// The lab's own models, which lie beside its presets, and which of them are in use.
class ModelLibrary : public QObject {
    Q_OBJECT

public:
    explicit ModelLibrary(QObject* parent);

    [[nodiscard]] static QString folderOf(Stage stage);
    [[nodiscard]] static QStringList pathsOf(Stage stage);
    [[nodiscard]] static QString pathInUse(Stage stage);
    void use(Stage stage, const QString& path);
    /// In place of `helperProgram`, until the project is closed.
    void useHelper(const QString& program);

    /// Kept from one reading to the next, with its helper processes.
    [[nodiscard]] const std::shared_ptr<ChosenModels>& chosen() const { return chosen_; }

signals:
    void changed();

private:
    std::shared_ptr<ChosenModels> chosen_;
};

/// "Shipped" for an empty path.
QString modelNameOf(const QString& path);

} // namespace pickglass::knitting
