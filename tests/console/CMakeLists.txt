add_test_program(console-tests)
target_sources(console-tests PRIVATE ../sheets/Sheets.cpp)
target_link_libraries(console-tests PRIVATE arcferry-ui)
target_precompile_headers(console-tests PRIVATE <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMainWindow>
    <QPlainTextEdit> <QPushButton> <QTableView> <QTimer>)
