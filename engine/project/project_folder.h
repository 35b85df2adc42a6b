#pragma once

#include "engine/core/progress.h"
#include "engine/project/camera_setup.h"
#include "engine/project/specimen.h"

#include <opencv2/core/mat.hpp>

#include <QDir>

namespace pickglass {

/// A photograph that has been checked and copied in, and is ready to be listed.
struct ImportedPhotograph {
    Specimen specimen;
    QByteArray thumbnail;
    QString warning;
};

/// The files of a project. This is the slow half of it, so it is a plain value that any thread may use.
/// Files are named after their content and never change, so a kill leaves at worst one that nothing lists.
class ProjectFolder {
public:
    static constexpr QLatin1StringView databaseName{"project.pickglass"};
    static constexpr int thumbnailSide = 128;

    explicit ProjectFolder(const QString& path) : path_(QDir(path).absolutePath()) {}

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString databasePath() const { return filePath(databaseName); }
    [[nodiscard]] bool holdsProject() const { return QFileInfo::exists(databasePath()); }

    [[nodiscard]] ImportedPhotograph import(const QByteArray& file, const QString& sourcePath,
                                            const std::optional<CameraSetup>& camera,
                                            const Progress& progress = {}) const;

    /// The specimen's picture with its flat field applied. Throws an Error if the file is gone or altered.
    [[nodiscard]] cv::Mat picture(const Specimen& specimen, const Progress& progress = {}) const;

    /// Returns the name, relative to the folder, under which `content` is kept.
    [[nodiscard]] QString store(const QString& subfolder, const QByteArray& content, const QString& suffix,
                                const Progress& progress = {}) const;
    /// Checks the content against the name.
    [[nodiscard]] QByteArray load(const QString& name, const Progress& progress = {}) const;

private:
    [[nodiscard]] QString filePath(const QString& name) const { return path_ + '/' + name; }

    QString path_;
};

} // namespace pickglass
