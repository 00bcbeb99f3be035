#include "widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <QWidget>

namespace tiebreak::theme {
namespace {

/// Fusion outlines check boxes and menus in a shade of the window, which cannot be seen in the dark.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_PanelMenu && isDark(option->palette)) {
            painter->fillRect(option->rect, option->palette.mid());
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), option->palette.window());
        }
        const bool isRound = element == PE_IndicatorRadioButton;
        if (!isDark(option->palette) || (element != PE_IndicatorCheckBox && !isRound))
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(ink(Tone::Muted, option->palette));
        painter->setBrush(Qt::NoBrush);
        const double radius = isRound ? option->rect.width() / 2.0 : 1;
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto* item = element == CE_MenuItem ? qstyleoption_cast<const QStyleOptionMenuItem*>(option) : nullptr;
        if (item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty())
            painter->fillRect(item->rect.left() + 5, item->rect.center().y(), item->rect.width() - 10, 1,
                              item->palette.mid());
        else
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_EtchDisabledText ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette makePalette(bool dark)
{
    const auto pick = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    const QColor window = pick(0xf3f4f6, 0x272b31);
    const QColor text = pick(0x1c2229, 0xe6e9ed);
    QPalette palette(pick(0xf7f8fa, 0x363b43), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.4));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1c1f24));
    palette.setColor(QPalette::AlternateBase, pick(0xf7f8fa, 0x21252a));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x363b43));
    palette.setColor(QPalette::PlaceholderText, pick(0x626c78, 0x9aa4b0));
    palette.setColor(QPalette::Highlight, pick(0x2f6496, 0x3f74a8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1a5fa8, 0x7db8f0));
    palette.setColor(QPalette::Mid, pick(0xc9ced6, 0x464c56));
    return palette;
}

} // namespace

QPalette palette(Appearance appearance)
{
    static const bool systemIsDark = isDark(QApplication::palette());
    return makePalette(appearance == Appearance::System ? systemIsDark : appearance == Appearance::Dark);
}

QPalette paper()
{
    QPalette white = palette(Appearance::Light);
    white.setColor(QPalette::Window, Qt::white);
    white.setResolveMask(~QPalette::ResolveMask{0});
    return white;
}

void apply(Appearance appearance)
{
    const QPalette colors = palette(appearance);
    if (!dynamic_cast<OutlinedStyle*>(QApplication::style()))
        QApplication::setStyle(new OutlinedStyle);
    QApplication::setPalette(colors);
    QToolTip::setPalette(colors);
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor ink(Tone tone, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Plain: return palette.color(QPalette::Active, QPalette::Text);
    case Tone::Muted: return palette.color(QPalette::Active, QPalette::PlaceholderText);
    case Tone::Good: return {dark ? 0x6fcf97U : 0x1b7545U};
    case Tone::Warning: return {dark ? 0xe2a6d6U : 0x8f2f7dU};
    case Tone::Link: return palette.color(QPalette::Active, QPalette::Link);
    case Tone::Danger: break;
    }
    return {dark ? 0xff8f87U : 0xb3261eU};
}

QColor wash(Tone tone, const QPalette& palette)
{
    const QColor hue = tone == Tone::Plain ? palette.color(QPalette::Link) : ink(tone, palette);
    return blend(palette.color(QPalette::Active, QPalette::Base), hue, isDark(palette) ? 0.2 : 0.13);
}

QColor gridColor(const QPalette& palette)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Active, QPalette::Text), 0.12);
}

QColor blend(const QColor& under, const QColor& over, double share)
{
    const auto mix = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue())};
}

QFont scaled(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace tiebreak::theme
