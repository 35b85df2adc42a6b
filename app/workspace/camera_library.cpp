#include "app/workspace/camera_library.h"

#include <QSettings>

namespace pickglass::cameras {
namespace {

constexpr QLatin1StringView listKey("cameras");
constexpr QLatin1StringView activeKey("activeCamera");

void writeAll(const std::vector<CameraSetup>& setups) {
    QSettings settings;
    settings.remove(listKey);
    settings.beginWriteArray(listKey);
    for (int index = 0; const CameraSetup& setup : setups) {
        settings.setArrayIndex(index++);
        settings.setValue("name", setup.name);
        settings.setValue("width", setup.size.width);
        settings.setValue("height", setup.size.height);
        settings.setValue("flatField", setup.flatField.toBase64());
        if (setup.scale) {
            settings.setValue("pixelsPerMm", setup.scale->pixelsPerMm);
        }
    }
    settings.endArray();
}

std::vector<CameraSetup> allBut(const QString& name) {
    std::vector<CameraSetup> setups = all();
    std::erase_if(setups, [&](const CameraSetup& setup) { return setup.name == name; });
    return setups;
}

} // namespace

std::vector<CameraSetup> all() {
    QSettings settings;
    std::vector<CameraSetup> setups(settings.beginReadArray(listKey));
    for (int index = 0; CameraSetup & setup : setups) {
        settings.setArrayIndex(index++);
        setup = {settings.value("name").toString(),
                 {settings.value("width").toInt(), settings.value("height").toInt()},
                 settings.contains("pixelsPerMm") ? std::optional(Scale{settings.value("pixelsPerMm").toDouble()})
                                                  : std::nullopt,
                 QByteArray::fromBase64(settings.value("flatField").toByteArray())};
    }
    settings.endArray();
    return setups;
}

void save(const CameraSetup& setup) {
    std::vector<CameraSetup> setups = allBut(setup.name);
    setups.push_back(setup);
    std::ranges::sort(setups, {}, &CameraSetup::name);
    writeAll(setups);
}

void remove(const QString& name) {
    writeAll(allBut(name));
}

std::optional<CameraSetup> active() {
    const std::vector<CameraSetup> setups = all();
    const auto found = std::ranges::find(setups, QSettings().value(activeKey).toString(), &CameraSetup::name);
    return found == setups.end() ? std::nullopt : std::optional(*found);
}

void setActive(const QString& name) {
    QSettings().setValue(activeKey, name);
}

} // namespace pickglass::cameras
