#include "engine/core/text.h"
#include "engine/knitting/chart/labels.h"

namespace pickglass::knitting {
namespace {

cv::Vec3b fromHex(unsigned rgb) {
    return {static_cast<uchar>(rgb >> 16U), static_cast<uchar>(rgb >> 8U), static_cast<uchar>(rgb)};
}

LabelInfo known(const char* name, unsigned rgb, const QString& meaning) {
    return {name, fromHex(rgb), meaning, Certainty::Known};
}

LabelInfo inferred(const char* name, unsigned rgb, const QString& meaning) {
    return {name, fromHex(rgb), Text::tr("%1 (inferred)").arg(meaning), Certainty::Inferred};
}

LabelInfo unknown(const char* name, unsigned rgb) {
    return {name, fromHex(rgb), Text::tr("Meaning unknown"), Certainty::Unknown};
}

std::vector<LabelInfo> frontTable() {
    return {known("FK", 0xFF0010, Text::tr("Knit")),
            known("BK", 0x2BCE48, Text::tr("Purl")),
            known("T", 0xFFFF80, Text::tr("Tuck; also above H or M (inferred)")),
            inferred("H", 0x00FF7F, Text::tr("Hole above a moved loop")),
            known("M", 0x5EF1F2, Text::tr("Miss")),
            unknown("E", 0x228B22),
            unknown("V", 0x00BFFF),
            known("VR", 0x008145, Text::tr("Loop moved right")),
            known("VL", 0xFF00BE, Text::tr("Loop moved left")),
            known("X(R)", 0xFFA404, Text::tr("Cable, travelling right")),
            known("X(L)", 0x0075DC, Text::tr("Cable, travelling left")),
            unknown("O", 0xFF6D15),
            unknown("Y", 0x7A0088),
            unknown("FO", 0xA20065)};
}

std::vector<LabelInfo> completeTable() {
    return {known("FK", 0xFF0010, Text::tr("Knit")),
            known("BK", 0x1ECE1E, Text::tr("Purl")),
            inferred("T", 0xFFFF80, Text::tr("Tuck")),
            inferred("H,M", 0x00FF7F, Text::tr("Miss above a moved loop")),
            known("M", 0x82D2D2, Text::tr("Miss")),
            known("E,V(L)", 0x228B22, Text::tr("Moved left, leaving its needle empty")),
            inferred("V,HM", 0x00BFFF, Text::tr("Hole that receives a moved loop")),
            inferred("V(R)", 0x008145, Text::tr("Moved right, needle refilled")),
            inferred("V(L)", 0xFF00BE, Text::tr("Moved left, needle refilled")),
            known("X(R)", 0xFFA404, Text::tr("Cable, travelling right")),
            known("X(L)", 0x0075DC, Text::tr("Cable, travelling left")),
            known("T(F)", 0xB3B3B3, Text::tr("Knit on an emptied needle")),
            inferred("V,M", 0xFFD700, Text::tr("Miss that receives a moved loop")),
            inferred("T(B)", 0xFF69B4, Text::tr("Purl on an emptied needle")),
            unknown("M,H(B)", 0xA020F0),
            known("E,V(R)", 0x8B4513, Text::tr("Moved right, leaving its needle empty")),
            known("V,FK", 0x00A4FF, Text::tr("Knit that receives a moved loop")),
            known("FK,MAK", 0xFF1E1E, Text::tr("Knit on the face, in several yarns")),
            known("FT,FKMAK", 0xE6E66E, Text::tr("Tuck on the face, in several yarns")),
            unknown("FT,MBK", 0xDCC864),
            unknown("M,BK", 0x64E6E6),
            unknown("M,FK", 0x6EDCDC),
            inferred("V,BK", 0x14C8FF, Text::tr("Purl that receives a moved loop")),
            known("VR,FKMAK", 0x0A8C50, Text::tr("Moved right, in several yarns")),
            unknown("H,BK", 0x0AFA6E),
            known("VL,FKMAK", 0xF014AA, Text::tr("Moved left, in several yarns")),
            unknown("AO(2)", 0xF0641E),
            unknown("O(5),AK", 0xFA6E28),
            unknown("O(5),FKBK", 0xC86446),
            unknown("BO(2)", 0xDC503C),
            unknown("O(5),BK", 0xE65A32),
            unknown("Y,MATBK", 0x820A78),
            unknown("FO(2)", 0xAA0A5A),
            unknown("V,MH(B)", 0x19AEFF)};
}

std::vector<LabelInfo> instructionTable() {
    return {known("K", 0xFF0010, Text::tr("Knit")),
            known("P", 0x2BCE48, Text::tr("Purl")),
            known("T", 0xFFFF80, Text::tr("Tuck")),
            known("M", 0x5EF1F2, Text::tr("Miss")),
            known("FR1", 0x008145, Text::tr("Knit, move 1 right")),
            known("FR2", 0x005C31, Text::tr("Knit, move 2 right")),
            known("FL1", 0xFF00BE, Text::tr("Knit, move 1 left")),
            known("FL2", 0xC20088, Text::tr("Knit, move 2 left")),
            known("BR1", 0x7E0095, Text::tr("Purl, move 1 right")),
            known("BR2", 0x600070, Text::tr("Purl, move 2 right")),
            known("BL1", 0xB3B3B3, Text::tr("Purl, move 1 left")),
            known("BL2", 0x808080, Text::tr("Purl, move 2 left")),
            known("XR+", 0xFFE606, Text::tr("Cross right, on top")),
            known("XR-", 0xFFA404, Text::tr("Cross right, underneath")),
            known("XL+", 0x00A4FF, Text::tr("Cross left, on top")),
            known("XL-", 0x0075DC, Text::tr("Cross left, underneath")),
            known("S", 0x753B3B, Text::tr("Knit, on top of moved loops"))};
}

} // namespace

const std::vector<LabelInfo>& labelsIn(LabelSet set) {
    static const std::vector<std::vector<LabelInfo>> tables{frontTable(), completeTable(), instructionTable()};
    return tables[static_cast<size_t>(set)];
}

std::vector<cv::Vec3b> paletteOf(LabelSet set) {
    std::vector<cv::Vec3b> palette;
    for (const LabelInfo& label : labelsIn(set)) {
        palette.push_back(label.colour);
    }
    return palette;
}

QString titleOf(LabelSet set) {
    if (set == LabelSet::Instructions) {
        return Text::tr("Machine instructions");
    }
    return set == LabelSet::Front ? Text::tr("Front labels") : Text::tr("Complete labels");
}

const LabelInfo& infoOf(FrontLabel label) {
    return labelsIn(LabelSet::Front)[static_cast<size_t>(label)];
}

const LabelInfo& infoOf(CompleteLabel label) {
    return labelsIn(LabelSet::Complete)[static_cast<size_t>(label)];
}

const LabelInfo& infoOf(Instruction instruction) {
    return labelsIn(LabelSet::Instructions)[static_cast<size_t>(instruction)];
}

} // namespace pickglass::knitting
