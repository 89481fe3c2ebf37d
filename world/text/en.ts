import controls from '../../assets/text/en/controls.json';
import faults from '../../assets/text/en/faults.json';
import hall from '../../assets/text/en/hall.json';
import lesson from '../../assets/text/en/lesson.json';
import looks from '../../assets/text/en/looks.json';
import menus from '../../assets/text/en/menus.json';
import names from '../../assets/text/en/names.json';

export const en = { ...controls, ...faults, ...hall, ...lesson, ...looks, ...menus, ...names };
