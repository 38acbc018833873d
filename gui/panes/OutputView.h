#pragma once

#include "gui/models/RunModel.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace sw {

class Label;

/// What the commands of some resources printed, one host at a time, as plain text. It follows the end, and
/// stands still while the user has scrolled up or selected something.
class OutputView final : public QWidget {
    Q_OBJECT

public:
    explicit OutputView(const RunModel *run);

    void showOutputOf(const QStringList &addresses);

private:
    struct Source {
        QString address;
        QString host;
        QDateTime run; ///< When it started.

        bool operator==(const Source &) const = default;
    };

    void refresh();
    const HostOutput *offerSources();
    void showLines(const HostOutput &output);
    bool isHeld() const;

    const RunModel *m_run;
    QStringList m_addresses;
    QList<Source> m_sources;
    std::optional<Source> m_shown;
    qint64 m_shownTotal = 0;
    bool m_atEnd = true;
    bool m_updating = false;
    QComboBox *m_host;
    Label *m_remark;
    QPlainTextEdit *m_text;
};

} // namespace sw
