#pragma once

#include "services/clouds/ConnectionCheck.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace sw {

class Label;

/// The settings of one cloud. Those that it has no field for are carried along unchanged.
class CloudForm final : public QWidget {
    Q_OBJECT

public:
    enum class Mode { New, Saved, ReadOnly };

    CloudForm();

    /// `takenNames` are those of the other saved clouds.
    void load(const CloudConfig &config, Mode mode, const QStringList &takenNames);
    Mode mode() const { return m_mode; }
    /// With no secret, but for a read-only cloud's own.
    CloudConfig config() const;
    TypedSecrets typed() const;
    bool isModified() const;

    /// Says beside each field what is wrong with it, and moves to the first.
    bool validate(bool withName);
    /// Fills the lists with what the cloud gave, and moves to the field that the login lacks.
    void follow(const ConnectionCheck &check);
    void focusFirstGap();

signals:
    void edited();
    /// A project or a region was taken from its list.
    void picked();

private:
    void addRows();
    void addRow(const QString &title, QWidget *field, const QString &asideTitle = {},
                QWidget *aside = nullptr);
    void showRow(QWidget *field, bool shown);
    void onEdited();
    void refresh();
    void takeProject(const ProjectChoice &project);
    void chooseAuthority();

    Mode m_mode = Mode::New;
    CloudConfig m_loaded;
    ProjectChoice m_project; ///< As loaded or picked, until another is typed.
    QList<ProjectChoice> m_projects;
    QStringList m_takenNames;
    bool m_passcodeAsked = false;

    QFormLayout *m_rows;
    QHash<QWidget *, Label *> m_remarks; ///< By the field above it.
    QLineEdit *m_name;
    QLineEdit *m_url;
    QComboBox *m_method;
    QLineEdit *m_user;
    QLineEdit *m_userDomain;
    QLineEdit *m_credential;
    QLineEdit *m_secret;
    QLineEdit *m_passcode;
    QComboBox *m_projectBox;
    QLineEdit *m_projectDomain;
    QComboBox *m_region;
    QLineEdit *m_authority;
    QPushButton *m_browse;
    QCheckBox *m_unchecked;
};

} // namespace sw
