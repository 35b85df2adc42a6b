#include "engine/knitting/machine/needle_beds.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <QByteArrayList>

#include <algorithm>
#include <map>
#include <utility>

namespace pickglass::knitting {
namespace {

class NeedleBeds {
public:
    void run(const QByteArray& line) {
        ++line_;
        if (line_ == 1) {
            require(line == ";!knitout-2", QT_TRANSLATE_NOOP("Text", "This is no knitout of version 2."));
        } else if (line.startsWith(";;Carriers:")) {
            carriers_ = line.simplified().split(' ').mid(1);
        } else if (line.startsWith("; ") && QLatin1StringView(line).mid(2) == chartStartComment) {
            result_.firstChartPass = result_.passes.size();
        } else if (const QByteArray code = line.left(line.indexOf(';') < 0 ? line.size() : line.indexOf(';'));
                   !code.trimmed().isEmpty() && !code.startsWith("x-")) {
            operate(code.simplified().split(' '));
        }
    }

    Simulation finish() {
        require(carrier_.isEmpty(), QT_TRANSLATE_NOOP("Text", "A carrier is never taken out."));
        for (const auto& [needle, loops] : loops_) {
            result_.loopsOnNeedles += static_cast<int>(loops.size());
        }
        return std::move(result_);
    }

private:
    struct Needle {
        bool isOnBack;
        int number;
        auto operator<=>(const Needle&) const = default;
    };
    /// A pass, and a place in it.
    using Loop = std::pair<size_t, size_t>;

    void require(bool isSo, const char* fault) const {
        if (!isSo) {
            throw Error(Text::tr("Line %1: %2").arg(line_).arg(Text::tr(fault)));
        }
    }

    [[nodiscard]] int numberFrom(const QByteArray& word) const {
        bool isNumber = false;
        const int number = word.toInt(&isNumber);
        require(isNumber, QT_TRANSLATE_NOOP("Text", "A whole number is missing."));
        return number;
    }

    [[nodiscard]] Needle needleFrom(const QByteArray& word) const {
        require(word.startsWith('f') || word.startsWith('b'), QT_TRANSLATE_NOOP("Text", "A needle is missing."));
        return {word.startsWith('b'), numberFrom(word.mid(1))};
    }

    void operate(const QByteArrayList& words) {
        const QByteArray& operation = words.front();
        if (operation == "knit" || operation == "tuck") {
            feed(operation == "knit" ? Feed::Knit : Feed::Tuck, words);
        } else if (operation == "miss") {
            feed(Feed::Miss, words);
        } else if (operation == "xfer") {
            transfer(needleFrom(words.value(1)), needleFrom(words.value(2)));
        } else if (operation == "rack") {
            racking_ = numberFrom(words.value(1));
        } else if (operation == "drop") {
            for (const Loop& loop : std::exchange(loops_[needleFrom(words.value(1))], {})) {
                result_.droppedLoops += carrier_.isEmpty() && loop == lastLoop_ ? 0 : 1;
            }
        } else {
            handleYarn(operation, words.value(1));
        }
    }

    void handleYarn(const QByteArray& operation, const QByteArray& carrier) {
        if (operation == "in" || operation == "inhook") {
            require(carriers_.contains(carrier), QT_TRANSLATE_NOOP("Text", "The header names no such carrier."));
            require(carrier_.isEmpty(), QT_TRANSLATE_NOOP("Text", "A carrier is already in."));
            carrier_ = carrier;
            isHookBusy_ = operation == "inhook";
            direction_ = 0;
            return;
        }
        require(operation == "releasehook" || operation == "out" || operation == "outhook",
                QT_TRANSLATE_NOOP("Text", "The operation is unknown."));
        requireCarrier(carrier);
        require(std::exchange(isHookBusy_, false) == (operation == "releasehook"),
                QT_TRANSLATE_NOOP("Text", "The inserting hook must be released once, before the yarn is taken out."));
        if (operation != "releasehook") {
            carrier_.clear();
        }
    }

    void requireCarrier(const QByteArray& carrier) const {
        require(!carrier.isEmpty() && carrier == carrier_, QT_TRANSLATE_NOOP("Text", "The carrier is not in."));
    }

    void feed(Feed feed, const QByteArrayList& words) {
        require(words.value(1) == "+" || words.value(1) == "-", QT_TRANSLATE_NOOP("Text", "A direction is missing."));
        const int direction = words[1] == "+" ? 1 : -1;
        const Needle needle = needleFrom(words.value(2));
        requireCarrier(words.value(3));
        if (std::exchange(direction_, direction) != direction) {
            result_.passes.emplace_back();
        }
        std::vector<FedNeedle>& pass = result_.passes.back();
        require(pass.empty() || (needle.number - pass.back().needle) * direction > 0,
                QT_TRANSLATE_NOOP("Text", "The carrier has already passed this needle."));
        const Needle opposite{!needle.isOnBack, needle.number + (needle.isOnBack ? racking_ : -racking_)};
        std::vector<Loop>& held = loops_[needle];
        const int castOff = feed == Feed::Knit ? static_cast<int>(std::exchange(held, {}).size()) : 0;
        if (feed != Feed::Miss) {
            lastLoop_ = held.emplace_back(result_.passes.size() - 1, pass.size());
        }
        pass.push_back({feed, needle.number, needle.isOnBack, castOff, !loops_[opposite].empty(), needle.number});
    }

    void transfer(Needle from, Needle to) {
        const auto [front, back] = std::minmax(from, to);
        require(from.isOnBack != to.isOnBack && front.number == back.number + racking_,
                QT_TRANSLATE_NOOP("Text", "The needles of the transfer do not face one another."));
        require(!isHookBusy_, QT_TRANSLATE_NOOP("Text", "The inserting hook is in the way of a transfer."));
        ++result_.transfers;
        for (const Loop& loop : std::exchange(loops_[from], {})) {
            loops_[to].push_back(loop);
            FedNeedle& fed = result_.passes[loop.first][loop.second];
            if (loop.first + 1 == result_.passes.size()) {
                fed.landedOn = to.number;
                fed.landedAt = to.isOnBack ? fed.landedAt : line_;
            }
        }
    }

    Simulation result_;
    std::map<Needle, std::vector<Loop>> loops_;
    Loop lastLoop_;
    QByteArrayList carriers_;
    QByteArray carrier_;
    bool isHookBusy_ = false;
    int direction_ = 0;
    int racking_ = 0;
    int line_ = 0;
};

} // namespace

Simulation simulate(const QByteArray& knitout) {
    NeedleBeds beds;
    for (const QByteArray& line : knitout.split('\n')) {
        beds.run(line);
    }
    return beds.finish();
}

} // namespace pickglass::knitting
