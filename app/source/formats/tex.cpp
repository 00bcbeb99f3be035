#include "app/source/formats/tex.h"

#include "app/base/text.h"

#include <QHash>
#include <QRegularExpression>

namespace tiebreak {
namespace {

QString withAccent(const QString& accent, const QString& letter)
{
    static const QString commands = "`'^~=u.\"rHvdckb";
    static const QString marks =
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331";
    return letter.right(1) + marks[commands.indexOf(accent)];
}

QString meaningOf(const QString& command)
{
    static const QHash<QString, QString> signs{{"ss", "ß"},
                                               {"o", "ø"},
                                               {"O", "Ø"},
                                               {"ae", "æ"},
                                               {"AE", "Æ"},
                                               {"oe", "œ"},
                                               {"OE", "Œ"},
                                               {"aa", "å"},
                                               {"AA", "Å"},
                                               {"l", "ł"},
                                               {"L", "Ł"},
                                               {"i", "ı"},
                                               {"textendash", "–"},
                                               {"textemdash", "—"},
                                               {"textquoteright", "’"},
                                               {"textquoteleft", "‘"},
                                               {"textquotesingle", "'"},
                                               {"textless", "<"},
                                               {"textgreater", ">"},
                                               {"textbackslash", "\\"},
                                               {"textasciitilde", "~"},
                                               {"textdegree", "°"},
                                               {"pm", "±"},
                                               {"times", "×"},
                                               {"leq", "≤"},
                                               {"geq", "≥"},
                                               {"ldots", "…"},
                                               {"alpha", "α"},
                                               {"beta", "β"},
                                               {"gamma", "γ"},
                                               {"delta", "δ"},
                                               {"kappa", "κ"},
                                               {"mu", "μ"}};
    static const QRegularExpression formatting(
        "^(text(it|bf|sc|rm|tt|sf|subscript|superscript)|math(rm|it|bf)|emph?|it|bf|"
        "sc|url|mbox|ensuremath|relax)$");
    // An unknown command stays as it is, so that nothing is lost.
    return signs.value(command, command.contains(formatting) ? QString() : '\\' + command + ' ');
}

} // namespace

std::string withoutTex(std::string_view tex)
{
    static const QRegularExpression token(R"re(\\(?:([`'^~=."])\s*|([urHvdckb])(?=[\s{])\s*)\{?(\\[ij]|\p{L})\}?)re"
                                          R"re(|\\([A-Za-z]+) ?|\\(.)|(---?|[{}])|\$([\\^_<>][^$]{0,60})\$)re");
    const QString text = toQString(tex);
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        plain += text.mid(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (match.hasCaptured(3))
            plain += withAccent(match.captured(1) + match.captured(2), match.captured(3));
        else if (match.hasCaptured(4))
            plain += meaningOf(match.captured(4));
        else if (match.hasCaptured(5) && match.captured(5) != "-")
            plain += match.captured(5) == "\\" ? QString(" ") : match.captured(5);
        else if (match.captured(6).startsWith('-'))
            plain += match.capturedLength(6) == 2 ? QString("–") : QString("—");
        else if (match.hasCaptured(7))
            plain += toQString(withoutTex(match.captured(7).remove('^').remove('_').toStdString()));
    }
    return (plain + text.mid(copied)).simplified().normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace tiebreak
