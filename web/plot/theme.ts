/** The colours that a figure may use beside those of groups and scales. */
export interface Theme {
  dark: boolean;
  paper: string;
  ink: string;
  muted: string;
  line: string;
  accent: string;
}

export const lightTheme: Theme = {
  dark: false,
  paper: '#ffffff',
  ink: '#1b2230',
  muted: '#5a6475',
  line: '#d9dde5',
  accent: '#3b4cc0',
};
export const darkTheme: Theme = {
  dark: true,
  paper: '#181c25',
  ink: '#e7eaf0',
  muted: '#a0a9ba',
  line: '#343b4a',
  accent: '#9db0ff',
};

/** Fonts that every journal's software has, so an exported figure looks as it did on the page. */
export const figureFont = 'Helvetica, Arial, "Liberation Sans", sans-serif';
export const figureFontSize = 12;
/** 6 pt, the least that journals take. */
export const leastFontSize = 8;
