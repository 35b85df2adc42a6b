#pragma once

#include "app/workspace/analysis_page.h"

namespace pickglass {

/// Brings photographs, tables of samples and demo specimens into the project, as jobs.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {}

    /// Any mix of photographs, folders of them, and tables.
    void importPaths(const QStringList& paths);
    void importSampleTable(const QString& path);
    /// `whenDone` gets the new specimens.
    void importDemo(const std::vector<DemoSpecimen>& specimens,
                    const std::function<void(const SpecimenIds&)>& whenDone);

signals:
    void firstArrived(pickglass::Id<pickglass::Specimen> id);
    /// Unless the import was cancelled.
    void photographsImported(const pickglass::SpecimenIds& ids);

private:
    using Load = std::function<ImportedPhotograph(const Progress&)>;

    void importPhotographs(const QStringList& files);
    void start(const QString& title, const std::vector<std::pair<QString, Load>>& loads,
               const std::function<void(const SpecimenIds&)>& whenDone);

    Workspace& workspace_;
};

} // namespace pickglass
