#include "gui/theme/Theme.h"

#include "gui/theme/Colors.h"
#include "gui/theme/StudioStyle.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace sw {

// Before Qt 6.5 the platform's first palette is the only sign of the desktop's scheme.
Theme::Theme() : m_systemIsDark(isDark(QApplication::palette()))
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) {
                m_systemIsDark = scheme == Qt::ColorScheme::Dark;
                setMode(m_mode);
            });
#endif
    QApplication::setStyle(new StudioStyle);
    setMode(m_mode);
}

void Theme::setMode(Mode mode)
{
    m_mode = mode;
    const bool dark = mode == Mode::Dark || (mode == Mode::System && m_systemIsDark);
    const QPalette palette = (dark ? Colors::dark() : Colors::light()).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace sw
