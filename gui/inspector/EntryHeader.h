#pragma once

#include "gui/panes/Studio.h"

#include <QWidget>

class QToolButton;

namespace sw {

class GlyphLabel;
class Label;
class ValueEdit;

/// The top of the inspector: what is selected, its key to rename, and what is wrong with it as a whole.
class EntryHeader final : public QWidget {
    Q_OBJECT

public:
    explicit EntryHeader(const Studio &studio);

    void showEntry(const YamlPath &entry, const Diagnostics &problems);
    /// For what has no key to rename.
    void showTitle(const QString &glyph, const QString &title, const QString &subtitle);
    void editKey();
    void finishTyping();
    QWidget *keyField() const;

signals:
    /// Comes before the selection follows.
    void renamed(const QStringList &entry);

private:
    void rename(const QString &name);
    void showInText();

    Studio m_studio;
    YamlPath m_entry;
    std::optional<QString> m_typed; ///< A name that has yet to land, or has been refused.
    Diagnostics m_refusal;
    Diagnostics m_problems;
    GlyphLabel *m_glyph;
    ValueEdit *m_key;
    Label *m_title;
    Label *m_subtitle;
    Label *m_remarks;
    QToolButton *m_source;
};

} // namespace sw
