#include "engine/io/gdal_session.h"

#include <cpl_conv.h>
#include <cpl_vsi.h>
#include <gdal_frmts.h>

#include <atomic>
#include <mutex>

// Its header would bring in all of GDAL's C++ classes.
extern "C" void RegisterOGRXLSX(); // NOLINT(readability-identifier-naming)

namespace pickglass::io {
namespace {

void startGdal() {
    // Only the formats that we read: some others follow links to further files and hosts.
    GDALRegister_PNG();
    GDALRegister_JPEG();
    GDALRegister_GTiff();
    GDALRegister_BMP();
    GDALRegister_WEBP();
    GDALRegister_HEIF();
    GDALRegister_MEM();
    GDALRegister_ENVI();
    RegisterOGRXLSX();
    CPLSetConfigOption("OGR_XLSX_HEADERS", "DISABLE");
    CPLSetConfigOption("OGR_XLSX_FIELD_TYPES", "STRING");
    CPLSetConfigOption("GDAL_ERROR_ON_LIBJPEG_WARNING", "TRUE"); // Else a JPEG cut short reads as grey.
    CPLSetConfigOption("GDAL_PAM_ENABLED", "NO");
    CPLSetConfigOption("GDAL_DISABLE_READDIR_ON_OPEN", "EMPTY_DIR");
    CPLSetConfigOption("GDAL_ONE_BIG_READ", "YES"); // Wrong for interleaved bands, which EnviLines never shows it.
    CPLSetConfigOption("GDAL_NUM_THREADS", "1");
    GDALSetCacheMax64(64 << 20); // Each block is read once.
}

} // namespace

GdalSession::GdalSession(const char* suffix) {
    static std::once_flag started;
    static std::atomic<unsigned> sessions = 0;
    std::call_once(started, startGdal);
    memoryFile_ = "/vsimem/file" + std::to_string(sessions++) + suffix;
    CPLPushErrorHandler(CPLQuietErrorHandler);
    CPLErrorReset();
}

GdalSession::~GdalSession() {
    VSIUnlink(memoryFile());
    CPLPopErrorHandler();
}

void GdalSession::hold(const QByteArray& file) const {
    // GDAL only reads the buffer, though its signature does not say so.
    auto* bytes = reinterpret_cast<GByte*>(const_cast<char*>(file.constData()));
    VSIFCloseL(VSIFileFromMemBuffer(memoryFile(), bytes, file.size(), FALSE));
}

Dataset GdalSession::open(const QByteArray& file, unsigned kind, std::vector<const char*> formats) const {
    hold(file);
    formats.push_back(nullptr);
    return Dataset(GDALOpenEx(memoryFile(), kind, formats.data(), nullptr, nullptr));
}

QString GdalSession::lastError() const {
    // GDAL chains its messages, with the cause last.
    return QString::fromUtf8(CPLGetLastErrorMsg()).remove(memoryFile()).section(": ", -1).trimmed();
}

} // namespace pickglass::io
