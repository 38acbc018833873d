#include "gui/session/Preferences.h"

#include <QMetaEnum>

namespace sw {
namespace {

constexpr const char *recentKey = "files/recent";
constexpr const char *themeKey = "window/theme";
constexpr const char *languageKey = "window/language";
constexpr const char *geometryKey = "window/geometry";
constexpr const char *docksKey = "window/docks";

} // namespace

QStringList Preferences::recentFiles() const
{
    QStringList files = m_settings.value(recentKey).toStringList();
    files.removeAll(QString());
    return files;
}

void Preferences::addRecentFile(const QString &path)
{
    constexpr qsizetype mostKept = 8;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    m_settings.setValue(recentKey, files.mid(0, mostKept));
    emit recentFilesChanged();
}

void Preferences::clearRecentFiles()
{
    m_settings.remove(recentKey);
    emit recentFilesChanged();
}

Theme::Mode Preferences::theme() const
{
    bool known = false;
    const int mode = QMetaEnum::fromType<Theme::Mode>().keyToValue(
        qPrintable(m_settings.value(themeKey).toString()), &known);
    return known ? Theme::Mode(mode) : Theme::Mode::System;
}

void Preferences::setTheme(Theme::Mode mode)
{
    m_settings.setValue(themeKey,
                        QString::fromLatin1(QMetaEnum::fromType<Theme::Mode>().valueToKey(int(mode))));
}

QString Preferences::language() const
{
    return m_settings.value(languageKey).toString();
}

void Preferences::setLanguage(const QString &code)
{
    m_settings.setValue(languageKey, code);
}

QByteArray Preferences::geometry() const
{
    return m_settings.value(geometryKey).toByteArray();
}

QByteArray Preferences::docks() const
{
    return m_settings.value(docksKey).toByteArray();
}

ViewState Preferences::view() const
{
    return {m_settings.value("view/file").toString(), m_settings.value("view/zoom").toReal(),
            m_settings.value("view/centre").toPointF(), m_settings.value("view/yaml").toBool()};
}

void Preferences::setView(const ViewState &view)
{
    m_settings.setValue("view/file", view.file);
    m_settings.setValue("view/zoom", view.zoom);
    m_settings.setValue("view/centre", view.centre);
    m_settings.setValue("view/yaml", view.showsYaml);
}

void Preferences::setWindow(const QByteArray &geometry, const QByteArray &docks)
{
    m_settings.setValue(geometryKey, geometry);
    m_settings.setValue(docksKey, docks);
}

} // namespace sw
