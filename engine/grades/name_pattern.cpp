#include "engine/grades/name_pattern.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace pickglass::grades {

NamePattern::NamePattern(const QString& pattern) {
    if (pattern.count("{specimen}", Qt::CaseInsensitive) != 1 || pattern.count("{stage}", Qt::CaseInsensitive) != 1) {
        throw Error(Text::tr("A pattern has {specimen} and {stage} once each, as in %1.").arg(usual));
    }
    static const QRegularExpression token(R"(\{specimen\}|\{stage\}|^\*[ _-]+|\*+|[ _-]+|.)");
    static const QRegularExpression extension(R"(\.[a-z]{3,4}$)");
    QString expression;
    for (const QRegularExpressionMatch& match : token.globalMatch(pattern.trimmed().toLower().remove(extension))) {
        const QString part = match.captured();
        if (part == "{specimen}") {
            expression += R"((?<piece>(?<!\d)\d{1,3}(?!\d)|[a-z]))";
        } else if (part == "{stage}") {
            expression += R"((?<stage>(?<!\d)\d{1,6}(?!\d)))";
        } else if (part.startsWith('*')) {
            expression += part.endsWith('*') ? ".*" : "(?:.*[ _-])?";
        } else {
            expression += QString(" _-").contains(part.front()) ? "[ _-]+" : QRegularExpression::escape(part);
        }
    }
    expression_ =
        QRegularExpression(QRegularExpression::anchoredPattern(expression), QRegularExpression::CaseInsensitiveOption);
}

std::optional<Place> NamePattern::placeOf(const QString& name) const {
    const QRegularExpressionMatch match = expression_.match(name.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString piece = match.captured("piece").toLower();
    const Place place{match.captured("stage").toInt(),
                      piece.front().isLetter() ? piece.front().unicode() - 'a' + 1 : piece.toInt()};
    return place.stage == untestedPlace.stage ? untestedPlace : place;
}

} // namespace pickglass::grades
